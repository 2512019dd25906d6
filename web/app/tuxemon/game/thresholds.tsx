import type { JSX } from "preact";
import { formatChance, formatSigned, plural } from "../../../lib/format.js";
import { toNumber } from "../../../lib/number-text.js";
import type { Least, LeastInput } from "../../../lib/tuxemon/game/thresholds.js";
import type { Exchange } from "../../../link/exchange.js";
import { otherSide } from "../../../link/monster.js";
import type { GameLink } from "../../../link/tuxemon/game.js";
import { lowered, owners } from "../../../link/words.js";
import { InputField } from "../../controls/fields.js";
import { useAnswer } from "../../session/use-scenario.js";
import { pointsText } from "../training-parts.js";

function waysText({ level, training }: Least): string {
  const points = training && pointsText(training, formatSigned);
  const byLevel = level ? `from level ${level}` : "at no level";
  if (points === "") return `Already; ${byLevel}.`;
  return `${level ? `From level ${level}` : "At no level"}${points ? `, or now with ${points} training` : "; training is not enough"}.`;
}

/** The chosen attack, asked backwards. */
export function Thresholds({ link, exchange }: { link: GameLink; exchange: Exchange }): JSX.Element {
  const { attacker: side, chosen, profiles, best } = exchange;
  const [user, target] = [side, otherSide(side)].map((each) => `${owners[each]} ${profiles[each].name}`) as [
    string,
    string,
  ];
  const { hp, stats } = profiles[otherSide(side)];
  const reply = best[otherSide(side)];

  const { hits, order, ask } = useAnswer((scenario) => {
    const rules = link.rules(scenario);
    const move = chosen?.move as LeastInput["move"];
    const { attacker, defender, field } = link.attack(scenario, side, move);
    const question = {
      attacker,
      defender,
      field,
      move,
      reply: reply?.key,
      hits: toNumber(scenario.hits ?? "") as number,
    };
    return {
      hits: plural(question.hits, "hit"),
      order: rules.turnOrder({ a: attacker, b: defender, aMove: move, bMove: reply?.key }),
      ask: (goal: LeastInput["goal"]) => waysText(rules.least({ ...question, goal })),
    };
  });

  const rows = [
    [`${user} knocks out in ${hits}`, ask("knockout")],
    [`${target} survives ${hits}${hp < (stats.hp ?? 0) ? ` from ${hp} HP` : ""}`, ask("survive")],
    [`${user} moves before ${reply?.result.move.name ?? lowered(target)}`, ask("first")],
  ];
  return (
    <>
      <div class="fields">
        <InputField name="hits" label="Hits that land" />
      </div>
      {rows.map(([goal, ways]) => (
        <p key={goal}>
          <strong>{goal}:</strong> {ways}
        </p>
      ))}
      <p class="hint">
        Each goal must be certain. As things stand their speed scores are {order.a} and {order.b}, so {lowered(user)}{" "}
        moves first {formatChance(order.first)} of the time.
      </p>
    </>
  );
}
