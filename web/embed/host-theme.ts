/** Whether a CSS colour, in any notation, is a light one. */
function isLight(colour: string): boolean {
  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!canvas) return false;
  canvas.fillStyle = colour;
  // Opaque sRGB colours come back as #rrggbb, which spares reading pixels in browsers that blur them.
  const hex = /^#(..)(..)(..)$/.exec(canvas.fillStyle);
  if (!hex) canvas.fillRect(0, 0, 1, 1);
  const channels = hex ? hex.slice(1).map((pair) => Number.parseInt(pair, 16)) : canvas.getImageData(0, 0, 1, 1).data;
  const [red = 0, green = 0, blue = 0] = channels;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 140;
}

/**
 * Hosts switch theme in many ways, but all end in light text for a dark theme. `probe` inherits the host's text colour
 * and has a transition on it, which reports every change without watching the host's document.
 */
export function followHostTheme(probe: HTMLElement, onTheme: (theme: "light" | "dark") => void): void {
  const read = (): void => onTheme(isLight(getComputedStyle(probe).color) ? "dark" : "light");
  probe.addEventListener("transitionend", read);
  read();
}
