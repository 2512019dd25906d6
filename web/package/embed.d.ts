/** Importing `tuxcalc/embed` defines `<tux-calc>`. */
export interface TuxCalcElement extends HTMLElement {
  /** Starts now, without waiting to be scrolled near. */
  start(): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "tux-calc": TuxCalcElement;
  }
}
