import type { ComponentChildren, JSX } from "preact";
import { formatChance, formatNumber, formatRange } from "../../../lib/format.js";
import { titleCase } from "../../../lib/names.js";
import type { GuideEncounter, GuideLearning, GuideMatch, GuideRef } from "../../../lib/tuxemon/guide/types.js";
import { LabelledControl } from "../../controls/fields.js";
import { Notes } from "../../controls/panels.js";
import { Icon } from "../../parts/icon.js";
import { Picker } from "../../parts/picker.js";
import { styledWith, type Wrap } from "../../parts/styled.js";
import { TypeChips } from "../../parts/type-chips.js";
import { useKept, useScenario } from "../../session/use-scenario.js";
import css from "./guide.css?inline";
import { EntryTitle, useOpener } from "./links.js";

export const withGuideStyles: Wrap = styledWith(css);

export const Types = ({ of }: { of: readonly GuideRef[] }): JSX.Element => (
  <TypeChips types={of.map(({ slug }) => slug)} />
);

export const Dated = ({ from2025 }: { from2025: boolean }): JSX.Element | null =>
  from2025 ? <span class="guide-tag">2025</span> : null;

export const facts = (...all: (string | false | null | undefined)[]): string => all.filter(Boolean).join(" · ");

export const levelsText = (min: number, max = min): string => `Lv\u00a0${formatRange(min, max)}`;

export const timeText = (time: GuideEncounter["time"]): string => (time ? titleCase(time) : "Any time");

export const learningText = ({ level, method, onlyAtStage }: GuideLearning): string =>
  facts(method === "level_up" ? levelsText(level) : titleCase(method), onlyAtStage && `as ${onlyAtStage}`);

export const shareText = ({ share }: GuideEncounter): string => (share === null ? "Scripted" : formatChance(share));

export function stepsText({ steps, per, chance }: GuideEncounter): string | false {
  if (steps !== null) return `one in ${formatNumber(steps, steps < 100 ? 1 : 0)} steps`;
  return per === "frame" && `${formatChance(chance ?? 0)} a frame`;
}

interface PageProps {
  entry: GuideRef;
  /** Every entry that the search box finds. */
  index: readonly GuideMatch[];
  emblem?: ComponentChildren;
  about: ComponentChildren;
  /** Fields and buttons beside the name. */
  actions?: ComponentChildren;
  notes?: readonly string[];
  left: ComponentChildren;
  right?: ComponentChildren;
}

export function EntryPage({ entry, index, emblem, about, actions, notes = [], left, right }: PageProps): JSX.Element {
  const { edit } = useScenario();
  const open = useOpener();
  const options = index.map(({ kind, name, detail }, at) => ({
    slug: `${at}`,
    name,
    detail: facts(titleCase(kind), detail),
  }));
  const onPick = (at: string): void => open(index[Number(at)] as GuideMatch);
  return (
    <div class="guide stack">
      <div class="guide-bar">
        <button type="button" onClick={() => edit({ view: "dex" })}>
          <Icon name="Guide" />
          Index
        </button>
        <LabelledControl label="Search the guide">
          {(control) => <Picker {...control} {...{ options, onPick }} shown="" placeholder="Search the guide" />}
        </LabelledControl>
      </div>
      <section class="card guide-head">
        <div class="guide-name">
          {emblem}
          <div>
            <EntryTitle entry={entry} />
            <p class="hint">{about}</p>
          </div>
        </div>
        {actions && <div class="buttons">{actions}</div>}
      </section>
      <div class="guide-columns">
        <div class="stack">{left}</div>
        <div class="stack">{right}</div>
      </div>
      <Notes notes={notes} />
    </div>
  );
}

interface RowProps {
  figure?: ComponentChildren;
  detail?: ComponentChildren;
  children: ComponentChildren;
}

/** A name, a line about it, and a figure at its side. */
export function Row({ figure, detail, children }: RowProps): JSX.Element {
  return (
    <li class="guide-row">
      <div>
        <div class="guide-row-name">{children}</div>
        {detail && <div class="hint">{detail}</div>}
      </div>
      {figure && <strong>{figure}</strong>}
    </li>
  );
}

interface RowsProps {
  /** Names the list, so that Back finds it as long as it was left. */
  id: string;
  most?: number;
  none?: string;
  children: JSX.Element[];
}

export function Rows({ id, most = 8, none, children }: RowsProps): JSX.Element {
  const [isWhole, setWhole] = useKept(id, false);
  if (children.length === 0) return <p class="hint">{none}</p>;
  const isCut = !isWhole && children.length > most + 2;
  return (
    <>
      <ul class="guide-rows">{isCut ? children.slice(0, most) : children}</ul>
      {isCut && (
        <button type="button" class="more" onClick={() => setWhole(true)}>
          Show all {children.length}
        </button>
      )}
    </>
  );
}

export function Figures({ of }: { of: [label: string, value: string | number | false][] }): JSX.Element {
  return (
    <dl class="guide-figures">
      {of.map(
        ([label, value]) =>
          value !== false && (
            <div key={label}>
              <dt class="hint">{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
