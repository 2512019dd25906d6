import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatSigned, plural } from "../../../lib/format.js";
import { titleCase } from "../../../lib/names.js";
import type { LightPokemonRules } from "../../../lib/pokemon/types.js";
import { categories } from "../../../lib/pokemon/vocabulary.js";
import { type Coverage, coverage, thresholds } from "../../../lib/pokemon/workshop/coverage.js";
import { Fold, Panel } from "../../controls/panels.js";

const scopes = [
  ["own", "Your moves"],
  ["all", "The whole dex"],
] as const;

function Counts({ counts }: Coverage): JSX.Element {
  return (
    <table class="matrix">
      <caption>Every type should have physical, special and status moves.</caption>
      <thead>
        <tr>
          <td />
          {categories.map((category) => (
            <th key={category} scope="col">
              {titleCase(category)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {counts.map((row) => (
          <tr key={row.type}>
            <th scope="row" data-type={row.type}>
              {titleCase(row.type)}
            </th>
            {categories.map((category) => (
              <td key={category} data-tone={row[category] ? undefined : "bad"}>
                {row[category] || "none"}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Findings({ rows }: { rows: { name: string; facts: string; warning?: string }[] }): JSX.Element {
  if (rows.length === 0) return <p>None.</p>;
  return (
    <ul class="workshop-rows">
      {rows.map(({ name, facts, warning }) => (
        <li key={name}>
          <p>
            <strong>{name}</strong> <span class="hint">{facts}</span>{" "}
            {warning && <span class="problem">{warning}</span>}
          </p>
        </li>
      ))}
    </ul>
  );
}

function Report(report: Coverage): JSX.Element {
  const { gaps, unpaid, flinches, moveCount } = report;
  const free = unpaid.filter(({ otherCosts }) => otherCosts.length === 0);
  const fast = flinches.filter(({ isFast }) => isFast);
  return (
    <div class="folds">
      <Fold title="By type and category" summary={`${plural(gaps.length, "gap")} over ${plural(moveCount, "move")}`}>
        <Counts {...report} />
      </Fold>
      <Fold
        title="Strong moves that pay nothing in accuracy or PP"
        summary={`${plural(unpaid.length, "move")}, ${free.length} with no other cost`}
      >
        <p class="hint">
          Power of {thresholds.strongPower} or more over its fewest hits, full accuracy, and over {thresholds.fewPp} PP.
          A cost in a move’s special rule, such as Dream Eater’s need of a sleeping target, is not seen.
        </p>
        <Findings
          rows={unpaid.map(({ name, power, pp, otherCosts }) => ({
            name,
            facts: [`${power} power`, `${pp} PP`, ...otherCosts].join(" · "),
            warning: otherCosts.length > 0 ? undefined : "No other cost",
          }))}
        />
      </Fold>
      <Fold title="Certain flinches" summary={`${plural(flinches.length, "move")}, ${fast.length} fast`}>
        <p class="hint">
          With priority {formatSigned(thresholds.fastPriority)} or more, the target may never move, unless a rule limits
          the move, as with Fake Out.
        </p>
        <Findings
          rows={flinches.map(({ name, priority, isFast }) => ({
            name,
            facts: `priority ${priority && formatSigned(priority)}`,
            warning: isFast ? "Fast" : undefined,
          }))}
        />
      </Fold>
    </div>
  );
}

export function CoveragePanel({ rules }: { rules: LightPokemonRules }): JSX.Element {
  const [picked, setPicked] = useState<"own" | "all">();
  const scope = picked ?? (rules.dex.moves.all.some(({ isCustom }) => isCustom) ? "own" : "all");
  const report = useMemo(() => coverage(rules, scope), [rules, scope]);
  return (
    <Panel title="Coverage">
      <fieldset class="segments" aria-label="Moves to check">
        {scopes.map(([id, label]) => (
          <button key={id} type="button" aria-pressed={id === scope} onClick={() => setPicked(id)}>
            {label}
          </button>
        ))}
      </fieldset>
      {report.moveCount > 0 ? <Report {...report} /> : <p class="empty">You have no moves in use yet.</p>}
    </Panel>
  );
}
