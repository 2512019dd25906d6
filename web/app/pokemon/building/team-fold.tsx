import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { plural } from "../../../lib/format.js";
import { buildingLimits } from "../../../lib/pokemon/building/limits.js";
import type { PokemonMonster } from "../../../lib/pokemon/types.js";
import { teamIn } from "../../../link/pokemon/building.js";
import { splitList } from "../../../link/scenario.js";
import { Field, LabelledControl, Select } from "../../controls/fields.js";
import { Fold } from "../../controls/panels.js";
import { Picker } from "../../parts/picker.js";
import { useScenario } from "../../session/use-scenario.js";
import { setsOf, useFetched } from "../formats/known-sets.js";
import type { PokemonKit } from "../kit.js";
import { usePastedText } from "../sets/pasted-text.js";
import { teamsOf } from "../sets/team-picker.js";
import { readText } from "../sets/teams.js";
import { listOf, packed } from "./packing.js";
import { metagameIn, RemoveButton, speciesName } from "./shared.js";

const titles = { yours: "Your team", theirs: "Their team" };

interface Props {
  kit: PokemonKit;
  team: keyof typeof titles;
  /** What stands in for it while it is empty. */
  standIn: string;
}

export function TeamFold({ kit, team, standIn }: Props): JSX.Element {
  const { link } = kit;
  const { scenario, set } = useScenario();
  const [key, title, most] = [`grid.${team}`, titles[team], buildingLimits[team]];
  const rules = link.rules(scenario);
  const { dex } = rules;
  const items = splitList(scenario[key] ?? "");
  const members = teamIn(scenario[key], link.monsterKeys);
  const names = members.map((monster) => speciesName(link, scenario, monster));
  // Until the format's sets come, or if they cannot, the picker still has every species.
  const sets = useFetched(`${dex.loadedAs} ${scenario.format}`, () => setsOf(rules, scenario.format)).value?.sets;
  const stored = [...teamsOf(readText(usePastedText().text, rules).members)];
  const textId = useId();
  const [report, setReport] = useState("");
  const { format, level } = metagameIn(link, scenario);
  const options = useMemo(
    () => [
      ...(sets ?? []).map(({ name }, place) => ({ slug: `#${place}`, name })),
      ...dex.species.all.map(({ slug, name }) => ({ slug, name: `${name}, blank` })),
    ],
    [sets, dex],
  );

  function add(slug: string): void {
    const real = slug.startsWith("#") ? sets?.[Number(slug.slice(1))]?.monster : undefined;
    const monster = real && format ? real : { species: slug, ...real, level };
    set(key, listOf([...items, packed(link, monster)]));
  }

  function replace(monsters: PokemonMonster[]): void {
    set(key, listOf(monsters.slice(0, most).map((monster) => packed(link, monster))));
  }

  function paste(text: string): void {
    const { members: read, imported, refusal } = readText(text, rules);
    const [first] = imported.problems;
    const facts = [
      refusal ?? `Read ${plural(read.length, "set")}.`,
      read.length > most && `Only the first ${most} are used.`,
      first && `A set with a mistake is left out. ${first.message}`,
    ];
    setReport(text.trim() && facts.filter(Boolean).join(" "));
    if (read.length > 0) replace(read.map(({ monster }) => monster));
  }

  return (
    <Fold title={title} summary={names.join(" · ") || standIn}>
      {members.length > 0 && (
        <ul class="building-list">
          {members.map((monster, place) => {
            const name = names[place] as string;
            return (
              <li key={place}>
                <span>
                  {name} <small>{dex.items.nameOf(monster.item ?? "")}</small>
                </span>
                <RemoveButton name={name} onClick={() => set(key, listOf(items.toSpliced(place, 1)))} />
              </li>
            );
          })}
        </ul>
      )}
      {members.length < most && (
        <Field name={key} label="Add a set" owner={title}>
          {(control) => <Picker {...control} options={options} shown="" placeholder="Search" onPick={add} />}
        </Field>
      )}
      {stored.length > 0 && (
        <LabelledControl label="Take a team from Sets" owner={title}>
          {(control) => (
            <Select
              {...control}
              none="Choose…"
              value=""
              options={stored.map(([, [first]], place) => ({
                slug: String(place),
                name: first?.set.team?.name || `${first?.name}’s team`,
              }))}
              onPick={(place) => place && replace(stored[Number(place)]?.[1].map(({ monster }) => monster) ?? [])}
            />
          )}
        </LabelledControl>
      )}
      <div class="field">
        <label for={textId}>Or paste a team</label>
        <textarea
          id={textId}
          aria-label={`${title}: or paste a team`}
          rows={3}
          spellcheck={false}
          placeholder="In Showdown’s form"
          onInput={({ currentTarget }) => paste(currentTarget.value)}
        />
        <p class="hint" aria-live="polite">
          {report}
        </p>
      </div>
    </Fold>
  );
}
