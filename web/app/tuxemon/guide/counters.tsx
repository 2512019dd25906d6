import type { JSX } from "preact";
import { formatChance } from "../../../lib/format.js";
import { refTo } from "../../../lib/tuxemon/guide/refs.js";
import { loseBounds } from "../../../lib/win-chance.js";
import { Panel } from "../../controls/panels.js";
import { TypeChips } from "../../parts/type-chips.js";
import { useScenario } from "../../session/use-scenario.js";
import { bestCountersFirst } from "../../views/everyone/ranking.js";
import type { Kit } from "../../views/kit.js";
import { Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import { Name, opening } from "./links.js";
import { Row, Rows } from "./parts.js";

const policy = { a: "strongest", b: "strongest" } as const;
const shown = 5;

/** The head of the Counters view's list, for a plain monster. */
export function CountersPanel({ kit, species, level }: { kit: Kit; species: string; level: number }): JSX.Element {
  const { edit } = useScenario();
  const work = useJob(kit, "everyone", { kind: "duels", a: { species, level }, policy });
  const report = work.partial;
  const isWhole = report?.kind === "duels" && report.rows.length === report.total;
  const counters = isWhole ? bestCountersFirst(report.rows, policy).slice(0, shown) : [];
  const toCounters = { view: "everyone", everyone: "duels", "policy.a": policy.a, "roster.policy": policy.b };
  return (
    <Panel title="Best counters">
      <p class="hint">
        The chance to beat it one on one at level {level}, when both are plain and use their strongest technique. The
        quickest come first among equals.
      </p>
      {isWhole && (
        <Rows id="counters">
          {counters.map((row) => {
            const [least, most] = loseBounds(row, policy).map(formatChance);
            return (
              <Row key={row.slug} figure={least === most ? least : `${least} or more`}>
                <Name of={refTo("species", row)} /> <TypeChips types={row.types} />
              </Row>
            );
          })}
        </Rows>
      )}
      <Progress label="Progress through the roster" work={work} />
      <button
        type="button"
        class="more"
        onClick={() =>
          edit((whole) => ({ ...opening(kit.link, whole, { kind: "species", slug: species }), ...toCounters }))
        }
      >
        See it against every species
      </button>
    </Panel>
  );
}
