import type { JSX } from "preact";
import type { Named } from "../../lib/names.js";

interface Props {
  label: string;
  options: readonly Named[];
  value: string;
  onPick(slug: string): void;
}

/** The system's own menu, lying unseen over a label that is only as wide as the current choice. */
export function MenuButton({ label, options, value, onPick }: Props): JSX.Element {
  return (
    <span class="menu-button">
      <span aria-hidden="true">{options.find(({ slug }) => slug === value)?.name}</span>
      <select aria-label={label} value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        {options.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
