import { type ComponentChildren, type JSX, render } from "preact";
import { hostPage } from "../../app/views/cards/addresses.js";
import type { Reference, Sheet } from "../../app/views/cards/sheet.js";
import { nextTurn } from "../../app/work/turns.js";
import { InputError } from "../../lib/input-error.js";
import type { RuleSetName } from "../../lib/registry.js";
import { formatLink, picked, type Scenario, withChanges } from "../../link/scenario.js";
import { readTyped } from "../../link/typed-number.js";
import { Failed } from "../failed.js";
import { type Look, lookOf } from "../look.js";
import type { Mount } from "../mounted.js";
import { OpenLink } from "../open-link.js";
import { sheetOf, surfaceIn } from "../surface.js";
import styles from "./guide.css?inline";
import { keyOfKind, type Reading, read, sentenceOf } from "./reading.js";
import { SheetView } from "./sheet-view.js";

const levelKey = "a.level";
const mostLines = 4;

/** Made on import, so that a browser without constructed sheets fails as a download does. */
const ownSheet = sheetOf(styles);

/** All that comes of one call of `show`. A later call leaves it behind, with whatever it still waits for. */
interface State extends Omit<Look, "card">, Partial<Reading> {
  given: Scenario;
  link: Scenario;
  sprites?: string;
  links?: string;
  sheet?: Sheet;
  /** What is wrong with the link. */
  mistakes: string[];
  /** What stands in the level's field, and why it does not fit. */
  typed?: { text: string; problem?: string };
  failure?: { error: unknown; retry(): void };
}

/** Sheets are made outside of drawing, where a costly call would be sent to a calculator's Worker. */
export const mountGuideCard: Mount = (host, root, { site }) => {
  let state: State | undefined;
  let hostTheme = "light";
  const box = surfaceIn(host, root, ownSheet, (theme) => {
    hostTheme = theme;
    draw();
  });
  const address = (link: Scenario): string => (site?.href ?? "") + formatLink(link);

  function linkTo(reference: Reference): { href: string; target?: string } | undefined {
    const href = state?.links && hostPage(state.links, reference);
    if (href) return { href, target: "framed" in host.dataset ? "_top" : undefined };
    const kept = picked(state?.link ?? {}, (key) => key === "rules" || key === "generation");
    const link = { ...kept, view: reference.kind, [keyOfKind(reference.kind)]: reference.slug };
    return site && { href: address(link), target: "_blank" };
  }

  function fill(own: State, link: Scenario): void {
    const sheet = own.card?.sheetOf({ ...withChanges({}, own.card.keys), ...link });
    Object.assign(own, { sheet, link });
    void fetchRest(own);
  }

  async function fetchRest(own: State): Promise<void> {
    const { sheet } = own;
    if (!sheet?.rest) return;
    own.failure = undefined;
    await nextTurn();
    try {
      const whole = await sheet.rest();
      if (own.sheet === sheet) own.sheet = whole;
    } catch (error) {
      own.failure = { error, retry: () => void fetchRest(own) };
    }
    draw();
  }

  function enter(own: State, text: string): void {
    own.typed = { text };
    try {
      const level = readTyped(text, "decimal");
      if (typeof level === "object") throw new InputError(levelKey, level);
      fill(own, { ...own.link, [levelKey]: level });
      const detail = { scenario: own.link, changed: [levelKey], url: address(own.link) };
      host.dispatchEvent(new CustomEvent("change", { detail, bubbles: true }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      own.typed.problem = sentenceOf(error);
    }
    draw();
  }

  function levelField(own: State): ComponentChildren {
    const { text = own.link[levelKey] ?? own.card?.keys[levelKey], problem } = own.typed ?? {};
    return (
      <>
        <div class="field">
          <label for="level">Level</label>
          <input
            id="level"
            type="text"
            inputMode="decimal"
            autocomplete="off"
            value={text}
            aria-invalid={problem ? true : undefined}
            aria-describedby={problem && "problem"}
            onInput={(event) => enter(own, event.currentTarget.value)}
            onFocus={(event) => event.currentTarget.select()}
          />
        </div>
        {problem && (
          <p class="problem" id="problem" role="alert">
            {problem}
          </p>
        )}
      </>
    );
  }

  function drawn(own: State): JSX.Element {
    const { card, sheet, mistakes, failure, sprites } = own;
    const open = site && <OpenLink href={address(own.link)} />;
    if (failure && !sheet) return <Failed {...failure} open={open} />;
    const nextAddress = site && sheet?.next && address({ rules: own.link.rules ?? "", ...sheet.next.link });
    const field = card && levelKey in card.keys && levelField(own);
    return (
      <div class="card compact sheet">
        {mistakes.length > 0 && (
          <p class="notice" role="alert">
            {mistakes.slice(0, mostLines).join(" ")}
          </p>
        )}
        {sheet && (
          <SheetView {...{ sheet, field, nextAddress, sprites, linkTo }} isStale={Boolean(own.typed?.problem)} />
        )}
        {failure ? (
          <Failed {...failure} what="The rest of this card" open={null} />
        ) : (
          (sheet ? sheet.rest : mistakes.length === 0) && <p class="loading">Loading…</p>
        )}
        <p class="card-foot">
          <span title={card?.credit}>{card?.edition}</span> {open}
        </p>
      </div>
    );
  }

  function draw(): void {
    if (!state) return;
    if (state.failure || (state.sheet ? !state.sheet.rest : state.mistakes.length > 0)) delete box.dataset.first;
    render(
      <div class="tuxcalc" data-theme={state.theme ?? hostTheme} data-card={state.guideCard}>
        {drawn(state)}
      </div>,
      box,
    );
  }

  /** A bad level gives way to the default. A bad name does not: another's figures must not stand in an infobox. */
  function fillFirst(own: State): void {
    try {
      fill(own, own.link);
    } catch (error) {
      if (!(error instanceof InputError) || error.field !== levelKey) throw error;
      own.mistakes.push(sentenceOf(error));
      fill(
        own,
        picked(own.link, (key) => key !== levelKey),
      );
    }
  }

  async function open(own: State): Promise<void> {
    try {
      const reading = await read(own.link, own.guideCard ?? "");
      await nextTurn();
      if (state !== own) return;
      Object.assign(own, reading);
      root.adoptedStyleSheets = [ownSheet, sheetOf(reading.card.css ?? "")];
      fillFirst(own);
      draw();
      if (Object.keys(reading.unread).length === 0) return;
      const { strangeKeysIn } = await import("./unread-keys.js");
      own.mistakes.push(...(await strangeKeysIn(reading.unread, own.link.rules as RuleSetName)));
    } catch (error) {
      if (error instanceof InputError) own.mistakes.push(sentenceOf(error));
      else if (!own.sheet) own.failure = { error, retry: () => show(own.given, own.sprites, own.links) };
    }
    draw();
  }

  function show(given: Scenario, sprites?: string, links?: string): void {
    state = { ...lookOf(given), card: undefined, given, sprites, links, mistakes: [] };
    draw();
    void open(state);
  }

  return {
    show,
    link: () => (state?.typed ? { ...state.given, [levelKey]: state.link[levelKey] ?? "" } : (state?.given ?? {})),
    unmount() {
      state = undefined;
      render(null, box);
    },
  };
};
