import type { JSX } from "preact";
import { buildingLimits } from "../../../lib/pokemon/building/limits.js";
import { soonest } from "../../../lib/soonest.js";
import { splitList } from "../../../link/scenario.js";
import { choices, Field, InputField, Segments } from "../../controls/fields.js";
import { Panel } from "../../controls/panels.js";
import { Picker } from "../../parts/picker.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import type { PokemonKit } from "../kit.js";
import { listOf, packed } from "./packing.js";

const kinds = choices({ survive: "Survive", knockout: "Knock out", outspeed: "Outspeed" });

/** Makes a goal of the Foe as it stands, so that the next goal can have another. */
export function GoalForm({ kit: { link } }: { kit: PokemonKit }): JSX.Element {
  const { scenario, edit, problems } = useScenario();
  const rules = link.rules(scenario);
  const { moves } = rules.dex;
  const kind = scenario["goal.kind"];
  const side = kind === "survive" ? "b" : "a";
  const { options, best } = useAnswer((given) => {
    const known = link.profile(given, side).moves.flatMap((name) => moves.find(name) ?? []);
    const tried = known.map(({ slug }) => ({ slug, result: rules.attack(link.attack(given, side, slug)) }));
    return { options: [...new Set([...known, ...moves.all])], best: soonest(tried)?.slug };
  });
  const move = scenario["goal.move"] ?? best;
  const goals = splitList(scenario.goals ?? "");
  const isFull = goals.length >= buildingLimits.goals;
  const hasMove = kind !== "outspeed";

  function add(): void {
    const unlessUsual = (key: string): string | undefined =>
      scenario[key] === link.defaults[key] ? undefined : scenario[key];
    const terms = hasMove && { with: move, uses: unlessUsual("goal.uses"), chance: unlessUsual("goal.chance") };
    const goal = packed(link, link.monster(scenario, "b"), { goal: kind, ...terms });
    edit({ goals: listOf([...new Set([...goals, goal])]), "goal.move": undefined });
  }

  return (
    <Panel title={`A goal against ${link.profile(scenario, "b").name}`}>
      <Segments name="goal.kind" label="Goal" options={kinds} clears={["goal.move"]} />
      {hasMove && (
        <>
          <Field name="goal.move" label={side === "a" ? "Your move" : "Its move"}>
            {(control) => (
              <Picker
                {...control}
                options={options}
                shown={moves.nameOf(move ?? "")}
                onPick={(slug) => edit({ "goal.move": slug })}
              />
            )}
          </Field>
          <div class="fields pairs">
            <InputField name="goal.uses" label="Uses" />
            <InputField name="goal.chance" label="Least chance, %" takes="decimal" />
          </div>
        </>
      )}
      <button type="button" class="primary" disabled={isFull || problems.size > 0 || (hasMove && !move)} onClick={add}>
        {isFull ? `At most ${buildingLimits.goals} goals` : "Add goal"}
      </button>
    </Panel>
  );
}
