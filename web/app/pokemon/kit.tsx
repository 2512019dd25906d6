import type { LightPokemonRules, PokemonCustomData, PokemonProfile } from "../../lib/pokemon/types.js";
import { statNames, trainingIn } from "../../lib/pokemon/vocabulary.js";
import type { PokemonLink } from "../../link/pokemon/format.js";
import { Fold } from "../controls/panels.js";
import { lazy } from "../parts/lazy.js";
import { useScenario } from "../session/use-scenario.js";
import type { Kit } from "../views/kit.js";
import { Factors, knockoutWord, QuotedOdds } from "./battle/answer-extras.js";
import { ConditionFields } from "./battle/condition-fields.js";
import { InventedMoveFields, InventedSpeciesFields } from "./battle/invented-fields.js";
import { MonsterFields } from "./battle/monster-fields.js";
import { SetFields, setKeys } from "./battle/set-fields.js";

export type PokemonKit = Kit<PokemonLink>;

const LeastEvs = lazy(async () => (await import("./battle/least-evs.js")).LeastEvs);

export function pokemonKit(
  link: PokemonLink,
  { name, dex }: LightPokemonRules,
  custom?: PokemonCustomData,
): PokemonKit {
  const { noun, label } = trainingIn(dex);
  const ivs = dex.loadedAs === "champions" ? "" : "31 IVs, ";
  return {
    link,
    loading: () => [name, name === "openmon" ? { custom } : { generation: dex.loadedAs, custom }],
    statNames,
    moveWord: "Move",
    // Two moves can become the same Max Move.
    moveLabel({ key, result: { move } }) {
      const own = dex.moves.find(key)?.name ?? "";
      return move.name.includes(own) ? move.name : `${move.name} (${own.replaceAll(" ", "\u00a0")})`;
    },
    knockoutWord,
    points: { noun: `${noun}s`, key: "evs" },
    plainBuild:
      dex.generation <= 2
        ? "the best DVs, full training and no item"
        : `${ivs}no ${noun}s, a neutral nature, its first ability and no item`,
    shapeOf: (profile) => Object.values((profile as PokemonProfile).baseStats),
    // A Stellar Pokémon keeps its types.
    takenType(scenario, side) {
      const type = dex.types.find(scenario[`${side}.tera`] ?? "")?.slug;
      return type === "stellar" ? undefined : type;
    },
    detailsTitle: `${label}, HP left, stages, moves`,
    inSight: { keys: setKeys, Fields: (props) => <SetFields link={link} {...props} /> },
    MonsterFields: (props) => <MonsterFields link={link} {...props} />,
    InventedSpeciesFields: (props) => <InventedSpeciesFields types={dex.types.all} {...props} />,
    InventedMoveFields: () => <InventedMoveFields types={dex.types.all} />,
    ConditionFields: () => <ConditionFields link={link} />,
    AnswerExtras: QuotedOdds,
    BelowAnswer: name === "openmon" ? Factors : undefined,
    AttackExtras: ({ exchange }) => (
      <Fold title={`Least ${noun}s`} isNeeded={useScenario().hasProblem("least")}>
        <LeastEvs {...{ link, exchange }} />
      </Fold>
    ),
  };
}
