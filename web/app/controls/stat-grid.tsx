import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { formatSigned } from "../../lib/format.js";
import { useScenario } from "../session/use-scenario.js";
import { ProblemText } from "./fields.js";
import { Input } from "./input.js";

export interface StatRow {
  /** The link key above the stats: `a.experience`. */
  name: string;
  label: string;
  hint?: string;
  placeholder?(stat: string): string | number | undefined;
  /** Picks from this range instead of typing, since a phone's keypad has no minus. */
  range?: [least: number, most: number];
}

export const shortStatName = (name: string): string => name.replace("Sp. ", "Sp").replace("Attack", "Atk").slice(0, 3);

interface Props extends StatRow {
  statNames: Readonly<Record<string, string>>;
  owner?: string;
}

/** One small field for each stat. */
export function StatGrid({ name, label, hint, placeholder, range, statNames, owner = "" }: Props): JSX.Element | null {
  const { problems, reads, text, set } = useScenario();
  const id = useId();
  if (!reads(name)) return null;
  const stats = Object.entries(statNames).map(([stat, statName]) => ({ stat, statName, key: `${name}.${stat}` }));
  const wrong = stats.find(({ key }) => problems.has(key));
  const problem = problems.get(wrong?.key ?? name);

  function control({ stat, statName, key }: (typeof stats)[number]): JSX.Element {
    const isWrong = problems.has(key) || problems.has(name);
    const attributes = {
      id: `${id}-${stat}`,
      name: key,
      "aria-label": `${owner} ${statName} ${label}`.trim(),
      "aria-invalid": isWrong || undefined,
      "aria-describedby": isWrong ? id : undefined,
    };
    if (!range) return <Input {...attributes} placeholder={String(placeholder?.(stat) ?? 0)} />;
    const [least, most] = range;
    const values = Array.from({ length: most - least + 1 }, (_, index) => most - index);
    const value = Number(text(key).replace("−", "-"));
    const pick = (picked: string): void => void set(key, picked === "0" ? undefined : picked);
    return (
      <select
        {...attributes}
        data-zero={value === 0}
        value={value}
        onChange={(event) => pick(event.currentTarget.value)}
      >
        {values.map((each) => (
          <option key={each} value={each}>
            {least < 0 && each !== 0 ? formatSigned(each) : each}
          </option>
        ))}
      </select>
    );
  }

  return (
    <fieldset class="stat-grid">
      <legend>
        {label} {hint && <span class="hint">{hint}</span>}
      </legend>
      <div>
        {stats.map((each) => (
          <div key={each.stat}>
            {reads(each.key) && (
              <>
                <label for={`${id}-${each.stat}`}>{shortStatName(each.statName)}</label>
                {control(each)}
              </>
            )}
          </div>
        ))}
      </div>
      <ProblemText id={id} label={`${wrong?.statName ?? ""} ${label}`} problem={problem} />
    </fieldset>
  );
}
