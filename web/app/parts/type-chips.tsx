import type { JSX } from "preact";
import { titleCase } from "../../lib/names.js";

export function TypeChips({ types }: { types: readonly string[] }): JSX.Element {
  return (
    <span class="chips">
      {types.map((type) => (
        <span key={type} class="chip" data-type={type}>
          {titleCase(type)}
        </span>
      ))}
    </span>
  );
}
