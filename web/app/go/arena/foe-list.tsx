import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { plural } from "../../../lib/format.js";
import type { GoMatchup } from "../../../lib/go/matchup-types.js";
import { facesList } from "../../../link/go/arena.js";
import { lineOf, readFoes } from "../../../link/go/foe-text.js";
import { type Foe, foeItems, foeOf } from "../../../link/go/foes.js";
import { KeptFoes } from "../../../storage/go-foes.js";
import { choices, InputField, LabelledControl, SelectField } from "../../controls/fields.js";
import { Panel } from "../../controls/panels.js";
import { Picker } from "../../parts/picker.js";
import { recordChange, useStorageChanges } from "../../saved/device.js";
import { useScenario, useSession } from "../../session/use-scenario.js";
import type { ViewProps } from "../fields.js";
import { useSavedPokemon } from "../saved.js";
import { policyChoices } from "./fields.js";
import { withArenaStyles } from "./styles.js";

const keptFoes = new KeptFoes(() => localStorage);
const shieldChoices = choices({ 0: "0", 1: "1", 2: "2" });

/** The text is the user's until they apply it, and is kept for as long as any line of it cannot be read. */
function ListEditor({ link, kept }: ViewProps & { kept: string }): JSX.Element {
  const session = useSession();
  const { scenario, edit } = useScenario();
  const { rules } = link;
  const items = foeItems(scenario);
  const [draft, setDraft] = useState<{ of?: string; text: string; problems: string[] }>();
  const current = draft?.of === scenario.foes ? draft : undefined;
  const text = current?.text ?? items.map((item) => lineOf(rules.dex, foeOf(item))).join("\n");
  const saved = useSavedPokemon(link).flatMap(({ monster }) => (typeof monster.species === "string" ? monster : []));

  function apply(whole: string): void {
    const { items: read, problems } = readFoes(rules, whole);
    setDraft(problems.length > 0 ? { of: scenario.foes, text: whole, problems } : undefined);
    if (problems.length === 0) edit({ against: "list", foes: read.join() || undefined });
  }
  const add = (...foes: Foe[]): void =>
    apply([text.trim(), ...foes.map((foe) => lineOf(rules.dex, foe))].filter(Boolean).join("\n"));
  const keep = (): void =>
    recordChange(session, `Kept a list of ${plural(items.length, "foe")} on this device`, keptFoes.write(items));

  const isKept = kept === items.join();
  return (
    <>
      <LabelledControl label="Add a foe">
        {(control) => (
          <Picker
            {...control}
            options={rules.dex.species.all}
            shown=""
            placeholder="Search"
            onPick={(species) => add({ species })}
          />
        )}
      </LabelledControl>
      <LabelledControl label="Or type or paste them, one a line">
        {(control) => (
          <textarea
            {...control}
            class="foe-text"
            aria-invalid={current?.problems[0] ? true : undefined}
            spellcheck={false}
            placeholder={"Azumarill\nShadow Swampert, 0/14/14\nMedicham, Counter, Ice Punch"}
            value={text}
            onInput={(event) => setDraft({ of: scenario.foes, text: event.currentTarget.value, problems: [] })}
          />
        )}
      </LabelledControl>
      {current?.problems.map((problem) => (
        <p key={problem} class="problem" role="alert">
          {problem}.
        </p>
      ))}
      <div class="buttons">
        {current && (
          <button type="button" class="primary" onClick={() => apply(text)}>
            Use this list
          </button>
        )}
        {!current && !isKept && items.length > 0 && (
          <button type="button" onClick={keep}>
            Keep on this device
          </button>
        )}
        {!isKept && kept && (
          <button type="button" onClick={() => edit({ foes: kept })}>
            Open my kept list
          </button>
        )}
        {saved.length > 0 && (
          <button type="button" onClick={() => add(...(saved as Foe[]))}>
            Add my saved Pokémon
          </button>
        )}
      </div>
      <p class="hint">
        {isKept && kept && "This list is kept on this device. "}A foe has its rank 1 IVs, the league’s level and its
        best moves, unless its line gives others.
      </p>
    </>
  );
}

/** The list alone, for another view that reads `foes`. */
export const FoeListEditor = withArenaStyles(({ link }: ViewProps) => (
  <ListEditor link={link} kept={useMemo(() => keptFoes.read().join(), [useStorageChanges()])} />
));

export function FoesPanel({ link, rows }: ViewProps & { rows: readonly GoMatchup[] }): JSX.Element {
  const { scenario, edit } = useScenario();
  const kept = useMemo(() => keptFoes.read().join(), [useStorageChanges()]);
  const isList = facesList(scenario);
  // A first list starts from the foes on screen.
  const first = kept || rows.map(({ foe }) => foe.species).join() || undefined;
  return (
    <Panel title="Foes">
      <fieldset class="segments" name="against" aria-label="Foes">
        <button type="button" aria-pressed={!isList} onClick={() => edit({ against: "strongest" })}>
          League’s strongest
        </button>
        <button
          type="button"
          aria-pressed={isList}
          onClick={() => isList || edit({ against: "list", foes: scenario.foes ?? first })}
        >
          My list
        </button>
      </fieldset>
      <div class="fields go-three">
        <SelectField name="a.shields" label="Your shields" options={shieldChoices} />
        <SelectField name="b.shields" label="Their shields" options={shieldChoices} />
        <InputField name="top" label="How many" />
      </div>
      <SelectField name="policy.b" label="Each plays" options={policyChoices} />
      {isList && <ListEditor {...{ link, kept }} />}
    </Panel>
  );
}
