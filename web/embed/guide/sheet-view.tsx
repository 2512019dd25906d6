import type { ComponentChildren, JSX } from "preact";
import { Emblem } from "../../app/parts/emblem.js";
import { Notes } from "../../app/parts/notes.js";
import { TypeChips } from "../../app/parts/type-chips.js";
import { Picture } from "../../app/views/cards/picture.js";
import type { Phrase, Reference, Section, Sheet } from "../../app/views/cards/sheet.js";
import { StatRows } from "../../app/views/cards/stat-rows.js";
import { OpenLink } from "../open-link.js";

interface Surroundings {
  sprites?: string;
  /** Where a name leads, if anywhere. */
  linkTo(reference: Reference): { href: string; target?: string } | undefined;
}

interface Props extends Surroundings {
  sheet: Sheet;
  /** Stands beside the name. */
  field?: ComponentChildren;
  /** The address of the sheet's `next`. */
  nextAddress?: string;
  isStale: boolean;
}

const isList = (phrase: Phrase): phrase is readonly Phrase[] => Array.isArray(phrase);

const isEmpty = (phrase: Phrase = ""): boolean =>
  typeof phrase === "string" || isList(phrase) ? phrase.length === 0 : "types" in phrase && phrase.types.length === 0;

export function SheetView({ sheet, field, nextAddress, isStale, sprites, linkTo }: Props): JSX.Element {
  const { subject, types = [], shape, sprite, caption, stats, says = [], notes } = sheet;
  const facts = sheet.facts.filter(([, value]) => !isEmpty(value));

  function drawn(phrase: Phrase = ""): ComponentChildren {
    if (typeof phrase === "string") return phrase;
    if (isList(phrase)) return phrase.map(drawn);
    if ("types" in phrase) return <TypeChips types={phrase.types} />;
    const link = linkTo(phrase);
    return link ? <a {...link}>{phrase.name}</a> : phrase.name;
  }

  const fold = ({ title, rows, isOpen }: Section): JSX.Element => (
    <details key={title} open={isOpen}>
      <summary>
        {title} <small>{rows.length}</small>
      </summary>
      <ul>
        {rows.map(({ text, figure, detail, pictured }, index) => (
          <li key={index}>
            <Picture sprites={sprites} of={pictured} />
            <div>
              <p>
                <span>{drawn(text)}</span> {figure && <span class="sheet-figure">{figure}</span>}
              </p>
              {!isEmpty(detail) && <small>{drawn(detail)}</small>}
            </div>
          </li>
        ))}
      </ul>
    </details>
  );

  return (
    <>
      <div class="card-head">
        {shape && (
          <Picture sprites={sprites} of={subject}>
            <Emblem {...{ types, shape, sprite }} />
          </Picture>
        )}
        <div>
          <p class="verdict">{subject.name}</p>
          {types.length > 0 && <TypeChips types={types} />}
          {caption && <p class="hint">{drawn(caption)}</p>}
        </div>
        {field}
      </div>
      {stats && (
        <div class="card-answer" role="status" data-stale={isStale}>
          <p class="hint">{stats.title}</p>
          <StatRows rows={stats.rows} />
        </div>
      )}
      {says.length > 0 && <p class="sheet-says">{says.map((sentence) => [drawn(sentence), " "])}</p>}
      {facts.length > 0 && (
        <dl class="sheet-facts">
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{drawn(value)}</dd>
            </div>
          ))}
        </dl>
      )}
      <div class="sheet-folds">{sheet.sections.filter(({ rows }) => rows.length > 0).map(fold)}</div>
      <Notes notes={notes} />
      {nextAddress && <OpenLink href={nextAddress} label={sheet.next?.label} />}
    </>
  );
}
