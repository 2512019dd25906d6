import type { JSX } from "preact";
import type { Sprite } from "./sprite.js";

interface Props {
  types: readonly string[];
  /** The figures that make the species what it is, such as its base stats. */
  shape: readonly number[];
  /** A picture of the user's own, which stands in place of the drawing. */
  sprite?: Sprite;
}

/** A rounded outline with a corner for each figure, which reaches the further the greater that is. */
function outlineOf(figures: readonly number[]): string {
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  const corners = figures.map((figure, index) => {
    const reach = (most > least ? 11 + (11 * (figure - least)) / (most - least) : 16) + 12 / figures.length ** 1.5;
    const angle = (2 * Math.PI * index) / figures.length;
    return [Math.sin(angle) * reach, -Math.cos(angle) * reach] as const;
  });
  const toNext = ([x, y]: readonly [number, number], index: number): string => {
    const [nextX = 0, nextY = 0] = corners[(index + 1) % corners.length] ?? [];
    return `${x} ${y} ${(x + nextX) / 2} ${(y + nextY) / 2}`;
  };
  const curves = corners.map(toNext);
  return `M${curves.at(-1)?.split(" ").slice(2)}Q${curves}`;
}

/** Stands for a species, since we ship nobody's art: its types give the colours, and its figures the outline. */
export function Emblem({ types, shape, sprite }: Props): JSX.Element {
  if (sprite)
    return (
      <svg class="emblem sprite" viewBox={`0 0 ${sprite.shown.join(" ")}`} aria-hidden="true">
        <image href={sprite.address} width={sprite.size[0]} height={sprite.size[1]} />
      </svg>
    );
  return (
    <svg class="emblem" viewBox="-22 -22 44 44" aria-hidden="true">
      <path data-type={types[0] ?? ""} d="M-22-22h44v44h-44" />
      {types[1] && <path data-type={types[1]} d="M22-22v44h-44" />}
      <path class="emblem-body" d={outlineOf(shape)} />
      <path class="emblem-eyes" d="M-3.5-2v2M3.5-2v2" />
    </svg>
  );
}
