import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { titleCase } from "../../../lib/names.js";
import type { Learnset, PokemonSpeciesRecord } from "../../../lib/pokemon/records.js";
import { choosingSpecies } from "../../../link/monster.js";
import { Fold, Notes } from "../../controls/panels.js";
import { Failure } from "../../parts/failure.js";
import { useScenario } from "../../session/use-scenario.js";
import { openingSpecies } from "../../views/dex/view.js";
import type { PokemonKit } from "../kit.js";
import { abilityFacts } from "./entry-facts.js";
import { Facts } from "./facts.js";

interface Props {
  kit: PokemonKit;
  species: PokemonSpeciesRecord;
}

function Learnsets({ kit, species }: Props): JSX.Element {
  const { scenario, edit } = useScenario();
  const rules = kit.link.rules(scenario);
  const [outcome, setOutcome] = useState<{ learnset?: Learnset; error?: unknown }>();
  useEffect(() => {
    if (outcome) return;
    rules.learnset(species.name).then(
      (learnset) => setOutcome({ learnset }),
      (error: unknown) => setOutcome({ error }),
    );
  }, [outcome]);
  if (!outcome) return <p class="loading">Loading its moves…</p>;
  if (!outcome.learnset) return <Failure error={outcome.error} retry={() => setOutcome(undefined)} />;

  const tryMove = (move: string): void =>
    edit((whole) => ({ ...choosingSpecies(kit.link, whole, "a", species.slug), move, attacker: "a", view: "battle" }));
  const button = (move: string, level?: number): JSX.Element => (
    <button
      key={`${level} ${move}`}
      type="button"
      data-type={rules.dex.moves.find(move)?.type}
      onClick={() => tryMove(move)}
    >
      {level !== undefined && <small>{level === 0 ? "Evo" : level}</small>} {rules.dex.moves.nameOf(move)}
    </button>
  );
  const { levelUp, tm, egg, tutor } = outcome.learnset;
  const ways = Object.entries({
    "Level-up": levelUp.map(([level, move]) => button(move, level)),
    TM: tm.map((move) => button(move)),
    Egg: egg.map((move) => button(move)),
    Tutor: tutor.map((move) => button(move)),
  }).filter(([, moves]) => moves.length > 0);
  if (ways.length === 0) return <p class="hint">It has no learnset.</p>;
  return (
    <div class="folds">
      {ways.map(([way, moves]) => (
        <Fold key={way} title={`${way} moves (${moves.length})`}>
          <div class="learnset">{moves}</div>
        </Fold>
      ))}
    </div>
  );
}

export function SpeciesDetails({ kit, species }: Props): JSX.Element {
  const { scenario, edit } = useScenario();
  const rules = kit.link.rules(scenario);
  const typesWhere = (passes: (factor: number) => boolean): string =>
    rules.dex.types.all
      .filter(({ slug }) => passes(rules.effectiveness([slug], species.types)))
      .map(({ name }) => name)
      .join(", ");
  const byAbility = useMemo(() => abilityFacts(rules, species.slug), [rules, species]);
  const facts = {
    Abilities: species.abilities.join(", "),
    Weight: `${species.weight} kg`,
    Gender: species.gender && titleCase(species.gender),
    "Takes ×4 from": typesWhere((factor) => factor === 4),
    "Takes ×2 from": typesWhere((factor) => factor === 2),
    "Immune to": typesWhere((factor) => factor === 0),
    ...Object.fromEntries(byAbility),
  };
  const opening = openingSpecies(kit, useScenario().whole, species.slug);
  return (
    <section class="stack entry" aria-label={`About ${species.name}`}>
      <Facts facts={facts} />
      <Notes notes={rules.profile({ species: species.slug }).notes} />
      <Learnsets {...{ kit, species }} />
      <div class="buttons">
        <button type="button" onClick={() => edit({ ...opening, view: "battle" })}>
          Use in Battle
        </button>
        <button type="button" onClick={() => edit(opening)}>
          See its stats
        </button>
      </div>
    </section>
  );
}
