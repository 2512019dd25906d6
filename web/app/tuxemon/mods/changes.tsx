import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Dataset } from "../../../lib/tuxemon/dataset.js";
import { patchNotes } from "../../../lib/tuxemon/diff/patch-notes.js";
import {
  effectSections,
  figureSections,
  headline,
  type NoteGroup,
  type NoteSection,
  plainText,
} from "../../../lib/tuxemon/diff/report.js";
import { Fold, Notes, Panel } from "../../controls/panels.js";
import { CopyButton } from "../../parts/copy-button.js";
import { useKept } from "../../session/use-scenario.js";
import { Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";

const efforts = { "First look": 0.02, Closer: 0.15, "Every pair": 1 };
const firstLines = 10;

function Group({ title, lines }: NoteGroup): JSX.Element {
  const [shown, setShown] = useState(firstLines);
  return (
    <div class="change-group">
      <h3>{title}</h3>
      <ul>
        {lines.slice(0, shown).map(({ head, details }, index) => (
          <li key={index}>
            <strong>{plainText(head)}</strong>
            <span>
              {details.map((detail, place) => (
                <span key={place}>{detail}</span>
              ))}
            </span>
          </li>
        ))}
      </ul>
      {lines.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown * 5)}>
          Show more ({lines.length - shown} left)
        </button>
      )}
    </div>
  );
}

function Section({ title, summary, groups }: NoteSection): JSX.Element {
  return (
    <Fold title={title} summary={summary}>
      {groups.map((group) => (
        <Group key={group.title} {...group} />
      ))}
    </Fold>
  );
}

/** A mod's patch notes: how its figures differ from the base game's, and what that does to fights. */
export function Changes({ data }: { data: Dataset }): JSX.Element {
  // Not in the link, so that opening one never starts minutes of work.
  const [effort, setEffort] = useKept("diff effort", efforts["First look"]);
  const work = useJob({ loading: () => ["tuxemon", { data }] }, "diff", { effort });
  const found = work.partial;
  const hasChanges = found && found.changes.length > 0;
  return (
    <Panel title="What it changes">
      <p>{found ? headline(found) : work.isRunning && "Comparing…"}</p>
      {found?.total !== 0 && (
        <fieldset class="segments" aria-label="How many fights to solve">
          {Object.entries(efforts).map(([label, each]) => (
            <button key={label} type="button" aria-pressed={each === effort} onClick={() => setEffort(each)}>
              {label}
            </button>
          ))}
        </fieldset>
      )}
      <Progress label="Fights compared" work={work} />
      {hasChanges && (
        <>
          {!work.result && <p class="hint">Partial: not all fights have been solved.</p>}
          <div class="folds changes">
            {[...effectSections(found, true), ...figureSections(found)].map((section) => (
              <Section key={section.title} {...section} />
            ))}
          </div>
          <Notes notes={found.notes} />
          <div class="buttons">
            <CopyButton label="Copy as text" text={() => patchNotes(found)} />
            <CopyButton label="Copy as wikitext" text={() => patchNotes(found, { format: "wiki" })} />
          </div>
        </>
      )}
    </Panel>
  );
}
