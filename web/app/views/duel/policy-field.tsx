import type { JSX } from "preact";
import { policyOf, tacticsOf } from "../../../link/duel.js";
import type { Side } from "../../../link/monster.js";
import type { Scenario } from "../../../link/scenario.js";
import { owners } from "../../../link/words.js";
import { choices, Field, Select } from "../../controls/fields.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import type { Kit } from "../kit.js";

const longestOrder = 12;

/** Those that the rule set has, by their labels. */
export function tactics(kit: Kit): Record<string, string> {
  const labels = {
    best: "Best play",
    strongest: `The strongest ready ${kit.moveWord.toLowerCase()}`,
    random: `A random ready ${kit.moveWord.toLowerCase()}`,
  };
  return Object.fromEntries(tacticsOf(kit.link).map((tactic) => [tactic, labels[tactic]]));
}

/** What follows "plays" in a sentence. */
export const mannerOf = (kit: Kit, tactic: string): string =>
  tactic === "best" ? "the best line" : (tactics(kit)[tactic]?.toLowerCase() ?? "");

/** "You play the strongest ready move of Tackle, Growl" */
export function playSentence(kit: Kit, scenario: Scenario, side: Side): string {
  const policy = policyOf(scenario[`policy.${side}`]);
  const { moves } = kit.link.rules(scenario).dex;
  const play =
    typeof policy === "string"
      ? `${mannerOf(kit, policy)} of ${kit.link.profile(scenario, side).moves.join(", ") || "none"}`
      : `${policy.map((move) => moves.nameOf(move)).join(", ")} in turn`;
  return `${side === "a" ? "You play" : "The foe plays"} ${play}`;
}

/** How one side picks its moves. An order always ends in an empty step, which adds to it. */
export function PolicyField({ kit, side }: { kit: Kit; side: Side }): JSX.Element {
  const { text, edit } = useScenario();
  const known = useAnswer((scenario) => {
    const rules = kit.link.rules(scenario);
    const names = new Set(kit.link.profile(scenario, side).moves);
    return [...names].map((name) => ({ name, slug: rules.dex.moves.find(name)?.slug ?? name }));
  });
  const [key, owner] = [`policy.${side}`, owners[side]];
  const policy = policyOf(text(key));
  const order = typeof policy === "string" ? undefined : policy;
  const steps = order && [...order, ""].slice(0, longestOrder);
  const setOrder = (moves: (string | undefined)[]): void => edit({ [key]: moves.filter(Boolean).join() || undefined });

  return (
    <>
      <Field name={key} label="Plays" owner={owner}>
        {(control) => (
          <Select
            {...control}
            options={choices({ ...tactics(kit), ...(known.length > 0 && { order: "An order that I set" }) })}
            value={order ? "order" : String(policy)}
            onPick={(picked) => setOrder(picked === "order" ? known.map(({ slug }) => slug) : [picked])}
          />
        )}
      </Field>
      {steps && (
        <>
          <div class="fields">
            {steps.map((move, turn) => (
              <Field key={turn} name={`${key}.${turn}`} label={`Step ${turn + 1}`} owner={owner}>
                {(control) => (
                  <Select
                    {...control}
                    options={known}
                    none="None"
                    value={move}
                    onPick={(slug) => setOrder(steps.map((each, index) => (index === turn ? slug : each)))}
                  />
                )}
              </Field>
            ))}
          </div>
          <p class="hint">After the last step, the order starts again.</p>
        </>
      )}
    </>
  );
}
