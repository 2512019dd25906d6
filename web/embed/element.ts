import { parseLink, type Scenario } from "../link/scenario.js";
import type { Mounted } from "./mounted.js";
import { loadMount } from "./releases.js";
import { retryLine } from "./retry-line.js";
import { siteAddress } from "./site-address.js";

/** Defines `<tux-calc>`. This file is all that a host downloads until one of them is scrolled near. */

/** Attributes that are HTML's or the element's own; every other is a key of the link. */
const ownAttributes = /^(id|class|style|title|lang|dir|slot|part|role|hidden|tabindex|links?|sprites|(data|aria)-.*)$/;

/** About how tall each card is. The room is kept, so that the page holds still and few elements are near at once. */
const cardHeights = {
  stats: 276,
  caps: 318,
  damage: 390,
  plan: 420,
  fits: 480,
  ranks: 560,
  cost: 300,
  breakpoints: 560,
  versus: 700,
  matchups: 500,
  species: 640,
  technique: 380,
  move: 380,
  trainer: 320,
  place: 380,
};

const cardRoom = ([card, height]: [string, number]): string =>
  `:host(:is([view=${card} i], [link*="view=${card}" i]):not([full], [link*="full=true"])) {
    --room: ${height}px; --widths: 220px, 300px }`;

const waitingStyles = `
  :host(:not([hidden])) { display: block; flex-shrink: 0; max-width: 100%; --room: 640px; --widths: 280px, 720px }
  ${Object.entries(cardHeights).map(cardRoom).join("")}
  slot { display: block; min-height: var(--room) }
  slot::after { content: ""; display: grid; grid-template-columns: minmax(var(--widths)) }
  :host([data-framed]) slot { min-height: 100vh }`;

class TuxCalc extends HTMLElement {
  static readonly #nearScreen = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) void (target as TuxCalc).#start();
    },
    { rootMargin: "400px" },
  );

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #edits = new MutationObserver((records) => {
    const isOurs = ({ attributeName: name }: MutationRecord): boolean =>
      name === "link" || name === "links" || name === "sprites" || !ownAttributes.test(name ?? "");
    if (records.some(isOurs)) this.#show();
  });
  #mounted?: Mounted;
  #isKept = false;

  constructor() {
    super();
    // Until it starts, the element shows what it holds: usually a link, for readers without JavaScript.
    this.#root.append(document.createElement("slot"));
    if (!this.#root.adoptedStyleSheets) return;
    const waiting = new CSSStyleSheet();
    waiting.replaceSync(waitingStyles);
    this.#root.adoptedStyleSheets = [waiting];
  }

  connectedCallback(): void {
    if (!this.#mounted) TuxCalc.#nearScreen.observe(this);
  }

  disconnectedCallback(): void {
    TuxCalc.#nearScreen.unobserve(this);
    // A host that only moves the element keeps its state.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#edits.disconnect();
      this.#mounted?.unmount();
      this.#mounted = undefined;
    });
  }

  /** Starts now, and works on however far it is from the screen. */
  start(): Promise<void> {
    this.#isKept = true;
    this.#mounted?.keep?.();
    return this.#start();
  }

  async #start(): Promise<void> {
    TuxCalc.#nearScreen.unobserve(this);
    try {
      const mount = await loadMount();
      if (this.#mounted || !this.isConnected) return;
      this.#mounted = mount(this, this.#root, { site: siteAddress() });
      this.#edits.observe(this, { attributes: true });
      if (this.#isKept) this.#mounted.keep?.();
      this.#show();
    } catch {
      this.#offerRetry();
    }
  }

  #link(): Scenario {
    const keys = [...this.attributes].filter(({ name }) => !ownAttributes.test(name));
    return {
      ...parseLink(this.getAttribute("link") ?? ""),
      ...Object.fromEntries(keys.map(({ name, value }) => [name, value.trim()])),
    };
  }

  #show(): void {
    const [sprites, links] = ["sprites", "links"].map((name) => this.getAttribute(name) ?? undefined);
    this.#mounted?.show(this.#link(), sprites, links);
  }

  #offerRetry(): void {
    this.#root.replaceChildren(retryLine(siteAddress(), this.#link(), () => void this.#start()));
  }
}

if (!customElements.get("tux-calc")) customElements.define("tux-calc", TuxCalc);
