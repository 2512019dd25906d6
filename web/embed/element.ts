import { parseLink, type Scenario } from "../link/scenario.js";
import type { Mounted } from "./mount.js";
import { loadMount } from "./releases.js";
import { siteAddress } from "./site-address.js";

/** Defines `<tux-calc>`. This file is all that a host downloads until one of them is scrolled near. */

/** Attributes that are HTML's or the element's own; every other is a key of the link. */
const ownAttributes = /^(id|class|style|title|lang|dir|slot|part|role|hidden|tabindex|link|sprites|(data|aria)-.*)$/;

const nearScreen = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) void (target as TuxCalc).start();
  },
  { rootMargin: "400px" },
);

class TuxCalc extends HTMLElement {
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #edits = new MutationObserver((records) => {
    const isOurs = ({ attributeName: name }: MutationRecord): boolean =>
      name === "link" || name === "sprites" || !ownAttributes.test(name ?? "");
    if (records.some(isOurs)) this.#show();
  });
  #mounted?: Mounted;

  constructor() {
    super();
    // Until it starts, the element shows what it holds: usually a link, for readers without JavaScript.
    const waiting = new CSSStyleSheet();
    waiting.replaceSync(":host(:not([hidden])) { display: block; min-height: 1px }");
    this.#root.adoptedStyleSheets = [waiting];
    this.#root.append(document.createElement("slot"));
  }

  connectedCallback(): void {
    if (!this.#mounted) nearScreen.observe(this);
  }

  disconnectedCallback(): void {
    nearScreen.unobserve(this);
    // A host that only moves the element keeps its state.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#edits.disconnect();
      this.#mounted?.unmount();
      this.#mounted = undefined;
    });
  }

  /** Starts now, without waiting to be scrolled near. */
  async start(): Promise<void> {
    nearScreen.unobserve(this);
    try {
      const mount = await loadMount();
      if (this.#mounted || !this.isConnected) return;
      this.#mounted = mount(this, this.#root, { site: siteAddress() });
      this.#edits.observe(this, { attributes: true });
      this.#show();
    } catch {
      this.#offerRetry();
    }
  }

  #show(): void {
    const keys = [...this.attributes].filter(({ name }) => !ownAttributes.test(name));
    const link: Scenario = {
      ...parseLink(this.getAttribute("link") ?? ""),
      ...Object.fromEntries(keys.map(({ name, value }) => [name, value.trim()])),
    };
    this.#mounted?.show(link, this.getAttribute("sprites") ?? undefined);
  }

  #offerRetry(): void {
    const message = Object.assign(document.createElement("p"), { role: "alert" });
    const retry = Object.assign(document.createElement("button"), { type: "button", textContent: "Try again" });
    retry.onclick = () => void this.start();
    message.append("The calculator could not load. ", retry);
    this.#root.replaceChildren(document.createElement("slot"), message);
  }
}

if (!customElements.get("tux-calc")) customElements.define("tux-calc", TuxCalc);
