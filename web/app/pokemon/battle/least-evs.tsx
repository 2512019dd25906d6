import type { JSX } from "preact";
import { formatChance, plural } from "../../../lib/format.js";
import type { LeastEvs as Found, LeastEvsInput, PokemonProfile } from "../../../lib/pokemon/types.js";
import { statNames, stats, trainingIn } from "../../../lib/pokemon/vocabulary.js";
import type { Exchange } from "../../../link/exchange.js";
import { otherSide, type Side } from "../../../link/monster.js";
import { leastQuestionOf, type PokemonLink } from "../../../link/pokemon/format.js";
import { choices, InputField, SelectField } from "../../controls/fields.js";
import { shortStatName } from "../../controls/stat-grid.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";

const oddsChoices = choices({ quoted: "No miss or crit", true: "True odds" });

interface GoalProps {
  title: string;
  side: Side;
  profile: PokemonProfile;
  found: Found | null;
  /** Surviving may spend EVs on HP too. */
  usesHp?: boolean;
  noun: string;
  usual: number;
}

function Goal({ title, side, profile, found, usesHp, noun, usual }: GoalProps): JSX.Element {
  const { edit } = useScenario();
  if (!found) {
    return (
      <p>
        <strong>{title}:</strong> no spread of {noun}s does it.
      </p>
    );
  }
  const { evs, stat, chance, toFree } = found;
  const needed = [...(usesHp ? (["hp"] as const) : []), stat]
    .map((each) => `${evs[each]} ${shortStatName(statNames[each])}`)
    .join(" / ");
  const isApplied = stats.every((each) => evs[each] === profile.evs[each]);
  const changes = Object.fromEntries(
    stats.map((each) => [`${side}.evs.${each}`, evs[each] === usual ? undefined : String(evs[each])]),
  );
  return (
    <div class="goal">
      <p>
        <strong>{title}:</strong> {needed}, with a chance of {formatChance(chance)}.
        {toFree ? ` Free ${plural(toFree, noun)} from its other stats first.` : ""}
      </p>
      {!toFree && (
        <button
          type="button"
          disabled={isApplied}
          aria-label={isApplied ? undefined : `Apply to ${profile.name}`}
          onClick={() => edit(changes)}
        >
          {isApplied ? "Has it" : "Apply"}
        </button>
      )}
    </div>
  );
}

/** The chosen attack, asked backwards. */
export function LeastEvs({ link, exchange }: { link: PokemonLink; exchange: Exchange }): JSX.Element {
  const { attacker: side, chosen, profiles } = exchange;
  const { uses, knockout, survive } = useAnswer((scenario) => {
    const move = chosen?.move ?? "";
    const attack = link.attack(scenario, side, move);
    const question = leastQuestionOf(scenario);
    const assume =
      scenario["least.odds"] === "quoted" ? { ...attack.assume, hit: true, critical: false } : attack.assume;
    const ask = (goal: LeastEvsInput["goal"]): Found | null =>
      link.rules(scenario).leastEvs({ ...attack, ...question, assume, goal, mayFree: true } as LeastEvsInput);
    return { uses: plural(question.uses, "use"), knockout: ask("knockout"), survive: ask("survive") };
  });
  const { noun, usual } = trainingIn(link.rules(useScenario().scenario).dex);
  const [user, target] = [profiles[side], profiles[otherSide(side)]] as [PokemonProfile, PokemonProfile];
  return (
    <>
      <div class="fields">
        <InputField name="least.uses" label={`Uses of ${chosen?.result.move.name}`} />
        <InputField name="least.chance" label="Least chance, %" takes="decimal" />
        <SelectField name="least.odds" label="Odds" options={oddsChoices} />
      </div>
      <Goal
        title={`${user.name} knocks out in ${uses}`}
        side={side}
        profile={user}
        found={knockout}
        {...{ noun, usual }}
      />
      <Goal
        title={`${target.name} survives ${uses}`}
        side={otherSide(side)}
        profile={target}
        found={survive}
        {...{ noun, usual }}
        usesHp
      />
      <p class="hint">Natures, and {noun}s in other stats, stay as they are.</p>
    </>
  );
}
