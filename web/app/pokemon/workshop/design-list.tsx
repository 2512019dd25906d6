import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatChance, plural } from "../../../lib/format.js";
import { titleCase } from "../../../lib/names.js";
import type { PokemonMoveRecord, PokemonSpeciesRecord } from "../../../lib/pokemon/records.js";
import type { LightPokemonRules } from "../../../lib/pokemon/types.js";
import { problemInWords } from "../../../lib/pokemon/workshop/columns.js";
import { fit } from "../../../lib/pokemon/workshop/fit.js";
import { type Contents, designsOf, type Kept } from "../../../storage/workshop.js";
import { Panel } from "../../controls/panels.js";
import { TypeChips } from "../../parts/type-chips.js";
import { whyUnread } from "./active-designs.js";

const pageSize = 10;

function summaryOf(record: PokemonMoveRecord | PokemonSpeciesRecord): string {
  if ("baseStats" in record) {
    return `Species · ${Object.values(record.baseStats).join(" / ")} · ${plural(record.levelUp.length, "move")}`;
  }
  const { category, power, accuracy, pp } = record;
  const aim = accuracy ? `${formatChance(accuracy)} accuracy` : "never misses";
  return [`${titleCase(category)} move`, power > 0 && `${power} power`, aim, `${pp} PP`].filter(Boolean).join(" · ");
}

interface Props extends Contents {
  rules: LightPokemonRules;
  onUse(entry: Kept): void;
  onEdit(entry: Kept): void;
  onDelete(id: string, name: string): void;
}

/** Newest first. */
export function DesignList({ rules, kept, unread, onUse, onEdit, onDelete }: Props): JSX.Element | null {
  const [shown, setShown] = useState(pageSize);
  const misfits = useMemo(
    () => new Map(fit(rules, designsOf(kept)).setAside.map((entry) => [entry.design, entry])),
    [rules, kept],
  );
  if (kept.length + unread.length === 0) return null;

  const button = (label: string, name: string, onClick: () => void): JSX.Element => (
    <button type="button" aria-label={`${label}: ${name}`} onClick={onClick}>
      {label}
    </button>
  );

  function row(entry: Kept): JSX.Element {
    const { id, kind, design } = entry;
    const misfit = misfits.get(design);
    const record = misfit ? undefined : rules.dex[kind].find(design.name);
    return (
      <li key={id}>
        <div>
          <p>
            <strong>{design.name}</strong> <TypeChips types={record?.types ?? []} />
          </p>
          {record && <p class="hint">{summaryOf(record)}</p>}
          {misfit && <p class="notes">Set aside here. {problemInWords(kind, misfit)}.</p>}
        </div>
        <div class="buttons">
          {!misfit && button("Use in Battle", design.name, () => onUse(entry))}
          {button("Edit", design.name, () => onEdit(entry))}
          {button("Delete", design.name, () => onDelete(id, design.name))}
        </div>
      </li>
    );
  }

  return (
    <Panel title="Your moves and species">
      <ul class="workshop-rows" aria-label="Your moves and species">
        {[...kept].reverse().slice(0, shown).map(row)}
        {unread.slice(0, shown).map((entry) => (
          <li key={entry.id}>
            <p class="notes">{whyUnread(entry)}. It stays until you delete it, and the JSON export has its text.</p>
            <div class="buttons">{button("Delete", "unread entry", () => onDelete(entry.id, "the unread entry"))}</div>
          </li>
        ))}
      </ul>
      {Math.max(kept.length, unread.length) > shown && (
        <button type="button" class="more" onClick={() => setShown(shown * 3)}>
          Show more
        </button>
      )}
    </Panel>
  );
}
