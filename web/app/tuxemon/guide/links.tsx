import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasEntry } from "../../../lib/tuxemon/guide/refs.js";
import type { GuideKind, GuideRef, GuideSentence } from "../../../lib/tuxemon/guide/types.js";
import type { BattleLink } from "../../../link/battle.js";
import { choosingMove, choosingSpecies } from "../../../link/monster.js";
import { type Changes, formatLink, type Scenario } from "../../../link/scenario.js";
import { entryLink } from "../../../link/tuxemon/guide.js";
import { useScenario, useSession } from "../../session/use-scenario.js";

export interface Destination extends Pick<GuideRef<GuideKind>, "kind" | "slug"> {
  /** For a species; otherwise the level stays. */
  level?: number;
}

/** A page of your own monster's species leaves that monster as it is. */
export function opening(link: BattleLink, whole: Scenario, { kind, slug, level }: Destination): Changes {
  const entry = entryLink({ kind, slug });
  if (kind === "technique") return { ...choosingMove(link, whole, "a", slug), ...entry };
  if (kind === "trainer") return { wild: undefined, route: undefined, ...entry };
  if (kind === "place") return entry;
  const isOwn = link.rules(whole).dex.species.find(whole.a ?? link.defaults.a ?? "")?.slug === slug;
  return isOwn
    ? entry
    : { ...choosingSpecies(link, whole, "a", slug), ...(level && { "a.level": `${level}` }), ...entry };
}

const followed = "guide followed";

export function useOpener(): (to: Destination) => void {
  const { memory } = useSession();
  const { page, edit } = useScenario();
  return (to) => {
    memory.set(followed, true);
    edit((whole) => opening(page.link as BattleLink, whole, to));
  };
}

/** An entry's name. The link that led here is gone, so it takes the focus. */
export function EntryTitle({ entry }: { entry: GuideRef }): JSX.Element {
  const { memory } = useSession();
  const title = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (memory.delete(followed)) title.current?.focus({ preventScroll: true });
  }, [entry.slug]);
  return (
    <h2 ref={title} class="guide-title" tabIndex={-1}>
      {entry.name}
    </h2>
  );
}

/** A name, which is a link if it has a page. */
export function Name({ of, level, label = of.name }: { of: GuideRef; level?: number; label?: string }): JSX.Element {
  const { rules } = useScenario();
  const open = useOpener();
  if (!hasEntry(of)) return <>{label}</>;
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    open({ ...of, level });
  };
  const href = formatLink({ rules, ...entryLink(of), ...(level && { "a.level": `${level}` }) });
  return <a {...{ href, onClick }}>{label}</a>;
}

export const Words = ({ sentence }: { sentence: GuideSentence }): JSX.Element => (
  <>{sentence.parts.map((part, at) => (typeof part === "string" ? part : <Name key={at} of={part} />))}</>
);
