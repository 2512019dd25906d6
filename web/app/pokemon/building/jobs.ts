import type { SpeedTiers, SpreadResult, TeamGrid } from "../../../lib/pokemon/building/types.js";
import type {
  PokemonMonster,
  PokemonRules,
  SpeedTiersInput,
  SpreadInput,
  TeamGridInput,
} from "../../../lib/pokemon/types.js";
import type { Step } from "../../work/jobs.js";

export interface Foe {
  name: string;
  monster: PokemonMonster;
}

/** Without a format, the generation's singles stand in, at the level of your own monster. */
export interface Metagame {
  format?: string;
  level: number;
}

interface Faced {
  foes: Foe[];
  /** The format's name, and where its sets come from. */
  origin?: { name: string; source: string };
}

const gridSize = 30;
const speedSize = 100;
const only = <Answer>(partial: Answer): Step<Answer>[] => [{ done: 1, total: 1, partial }];

async function setsOf(rules: PokemonRules, { format: chosen, level }: Metagame): Promise<Required<Faced>> {
  const { format, source, sets } = await rules.realSets(chosen ?? rules.formats()[0]?.slug ?? "");
  const foes = sets.map(({ name, monster }) => ({ name, monster: chosen ? monster : { ...monster, level } }));
  return { foes, origin: { name: format.name, source } };
}

/** Without `b`, it faces the most used set of each of the format's top species. */
export async function gridJob(
  rules: PokemonRules,
  { b, metagame, ...input }: Omit<TeamGridInput, "b"> & { b?: Foe[]; metagame: Metagame },
): Promise<Step<TeamGrid & Faced>[]> {
  const { foes: all, origin }: Faced = b ? { foes: b } : await setsOf(rules, metagame);
  const isMostUsed = (foe: Foe): boolean => all.find(({ monster }) => monster.species === foe.monster.species) === foe;
  const foes = b ?? all.filter(isMostUsed).slice(0, gridSize);
  return only({ ...rules.teamGrid({ ...input, b: foes.map(({ monster }) => monster) }), foes, origin });
}

export async function speedJob(
  rules: PokemonRules,
  { metagame, change, ...input }: Omit<SpeedTiersInput, "foes"> & { metagame: Metagame; change: object },
): Promise<Step<SpeedTiers & Faced>[]> {
  const { foes: all, origin } = await setsOf(rules, metagame);
  const foes = all.slice(0, speedSize).map(({ name, monster }) => ({ name, monster: { ...monster, ...change } }));
  return only({ ...rules.speedTiers({ ...input, foes: foes.map(({ monster }) => monster) }), foes, origin });
}

export const spreadJob = (rules: PokemonRules, input: SpreadInput): Step<SpreadResult>[] =>
  only(rules.findSpread(input));

declare module "../../work/jobs.js" {
  interface Jobs {
    grid: typeof gridJob;
    speed: typeof speedJob;
    spread: typeof spreadJob;
  }
}
