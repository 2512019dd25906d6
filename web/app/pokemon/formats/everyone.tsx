import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { RealSets } from "../../../lib/pokemon/types.js";
import { choices, Field, Select } from "../../controls/fields.js";
import { Failure } from "../../parts/failure.js";
import { useScenario } from "../../session/use-scenario.js";
import type { Roster } from "../../views/everyone/jobs.js";
import { EveryoneView } from "../../views/everyone/view.js";
import type { PokemonKit } from "../kit.js";
import { setsOf, useFetched } from "./known-sets.js";
import { usageText } from "./usage.js";

function rosterOf({ format, source, sets }: RealSets): Roster {
  const basis = sets[0]?.usage === undefined ? "tier" : "usage";
  return {
    about: { title: format.name, basis, source },
    foes: sets.map(({ name, monster, weight, usage, tier, isOurs }) => ({
      name: isOurs ? `${name} (ours)` : name,
      monster,
      weight,
      standing: usage === undefined ? (tier ?? "–") : usageText(usage),
    })),
  };
}

const faced = choices({ sets: "The format’s real sets", species: "Every species, with no set" });

/** Counters among the format's sets. A link without a format faces every species, as it always has. */
export function PokemonEveryoneView({ kit }: { kit: PokemonKit }): JSX.Element {
  const { scenario, edit } = useScenario();
  const rules = kit.link.rules(scenario);
  const format = scenario["roster.faces"] === "sets" ? scenario.format : undefined;
  const { value, error, retry } = useFetched(format ?? "", async () => (format ? setsOf(rules, format) : undefined));
  const roster = useMemo(() => value && rosterOf(value), [value]);
  const face = (whom?: string): void =>
    edit({ "roster.faces": whom, format: scenario.format ?? rules.formats()[0]?.slug, sort: undefined });
  if (error) return <Failure {...{ error, retry }} />;
  return (
    <EveryoneView {...{ kit, roster }} awaitsRoster={format !== undefined && !roster}>
      <Field name="roster.faces" label="Against">
        {(control) => <Select {...control} options={faced} value={format ? "sets" : "species"} onPick={face} />}
      </Field>
    </EveryoneView>
  );
}
