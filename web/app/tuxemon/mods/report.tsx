import type { JSX } from "preact";
import { titleCase } from "../../../lib/names.js";
import type { ModFinding, ModReport } from "../../../lib/tuxemon/mod/types.js";
import { Fold, Panel } from "../../controls/panels.js";

const mostFindings = 200;

function Findings({ title, findings }: { title: string; findings: ModFinding[] }): JSX.Element | null {
  if (findings.length === 0) return null;
  return (
    <Panel title={title}>
      <div class="folds mod-findings">
        {findings.slice(0, mostFindings).map(({ reason, subjects }) => (
          <Fold
            key={reason}
            title={reason}
            summary={subjects.length > 1 ? `${subjects[0]} and ${subjects.length - 1} more` : subjects[0]}
          >
            <p class="hint">{subjects.join(", ")}</p>
          </Fold>
        ))}
      </div>
      {findings.length > mostFindings && (
        <p class="hint">And {findings.length - mostFindings} more, which the command line lists.</p>
      )}
    </Panel>
  );
}

export function Report({ report }: { report: ModReport }): JSX.Element {
  return (
    <>
      <Panel title="Loaded">
        <dl class="mod-counts">
          {report.counts.map(({ table, added, replaced, total }) => (
            <div key={table}>
              <dt class="verdict">
                {titleCase(table)}: {total}
              </dt>
              <dd class="hint">
                {added} new, {replaced} replaced
              </dd>
            </div>
          ))}
          {report.found?.map(({ what, count }) => (
            <div key={what}>
              <dt class="verdict">
                {titleCase(what)}: {count}
              </dt>
              <dd class="hint">from its files</dd>
            </div>
          ))}
        </dl>
        {report.skipped.length === 0 && <p>Nothing was skipped.</p>}
      </Panel>
      <Findings title="Skipped" findings={report.skipped} />
      <Findings title="Not modelled" findings={report.notes} />
    </>
  );
}
