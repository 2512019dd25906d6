import { recordOf } from "./moves.mjs";
import { inverted, sparse } from "./sources.mjs";
import { entryOf } from "./species.mjs";

/** Z-Moves and Max Moves. The dex has their effects only as code, so the facts are restated here from @pkmn/sim's. */

const onUser = (stages) => ({ effects: [{ chance: 1, self: true, stages }] });
const onFoe = (what) => ({ effects: [{ chance: 1, ...what }] });
const lowers = (stages) => onFoe({ stages });

const figures = {
  maxairstream: onUser({ spe: 1 }),
  maxknuckle: onUser({ atk: 1 }),
  maxooze: onUser({ spa: 1 }),
  maxquake: onUser({ spd: 1 }),
  maxsteelspike: onUser({ def: 1 }),
  maxdarkness: lowers({ spd: -1 }),
  maxflutterby: lowers({ spa: -1 }),
  maxphantasm: lowers({ def: -1 }),
  maxstrike: lowers({ spe: -1 }),
  maxwyrmwind: lowers({ atk: -1 }),
  maxflare: { weather: "sun" },
  maxgeyser: { weather: "rain" },
  maxhailstorm: { weather: "hail" },
  maxrockfall: { weather: "sand" },
  maxlightning: { terrain: "electric" },
  maxmindstorm: { terrain: "psychic" },
  maxovergrowth: { terrain: "grassy" },
  maxstarfall: { terrain: "misty" },
  maxguard: { rule: "protect" },
  gmaxfoamburst: lowers({ spe: -2 }),
  gmaxtartness: lowers({ evasion: -1 }),
  gmaxgoldrush: onFoe({ confuse: true }),
  gmaxsmite: onFoe({ confuse: true }),
  gmaxmalodor: onFoe({ status: "poison" }),
  gmaxvoltcrash: onFoe({ status: "paralysis" }),
  genesissupernova: { terrain: "psychic" },
  guardianofalola: { rule: "superfang" },
  lightthatburnsthesky: { rule: "photongeyser" },
  splinteredstormshards: { rule: "icespinner" },
};

const binding = ["gmaxcentiferno", "gmaxsandblast"];
const leftOut = ["gmaxcuddle", "gmaxdepletion", "gmaxgravitas", "gmaxmeltdown", "gmaxreplenish", "gmaxsnooze"];

const extras = inverted({
  threeQuarters: "guardianofalola",
  scourge: "gmaxcannonade gmaxvinelash gmaxvolcalith gmaxwildfire",
  befuddle: "gmaxbefuddle",
  stunShock: "gmaxstunshock",
  chiStrike: "gmaxchistrike",
  finale: "gmaxfinale",
  resonance: "gmaxresonance",
  sweetness: "gmaxsweetness",
  windRage: "gmaxwindrage",
  slaysGiants: "behemothbash behemothblade dynamaxcannon",
  passesGuard: "gmaxoneblow gmaxrapidflow feint futuresight doomdesire confide playnice tearfullook",
});

const zPowers = { heal: "fullHeal", clearnegativeboost: "clearDrops", crit2: "focus", curse: "curse" };

function poweringOf(move, generation, signatures) {
  if (generation === 8)
    return { power: move.category !== "Status" && move.maxMove?.basePower, extra: extras.get(move.id) };
  const { basePower, boost, effect } = move.zMove ?? {};
  return {
    power: basePower,
    type: move.id.startsWith("hiddenpower") && "normal",
    signature: signatures.indexOf(move.name) + 1,
    extra: zPowers[effect],
    boosts: effect === "curse" ? { atk: 1 } : boost,
  };
}

/** What `web/lib/pokemon/power-ups.ts` reads, for generations 7 and 8. */
export function powerUpsOf({ generation, calc, dex }, species, moves) {
  if (generation !== 7 && generation !== 8) return undefined;
  const crystals = [...calc.items].map(({ name }) => dex.items.get(name)).filter(({ zMove }) => zMove);
  const signatures = [...new Set(crystals.flatMap(({ zMoveFrom }) => zMoveFrom ?? []))];
  const speciesWith = (holds) => species.map(({ name }) => name).filter((name) => holds(entryOf(dex, name)));

  function modelOf(listed) {
    const { id, name, isMax } = dex.moves.get(listed.name);
    const crystal = crystals.find(({ zMove }) => zMove === name);
    const record = recordOf(dex, listed);
    const flags = [...(record.flags ?? []), "noParentalBond", ...(binding.includes(id) ? ["binds"] : [])];
    return sparse({
      // The dex has a small number, or Max Flare's 100, where the power is that of the move that it comes from.
      move: { ...record, power: record.power > 100 ? record.power : 0, pp: 1, flags, ...figures[id] },
      powering: sparse({ signature: signatures.indexOf(crystal?.zMoveFrom) + 1, extra: extras.get(id) }),
      crystal: crystal?.name,
      users: crystal?.itemUser ?? (isMax && speciesWith(({ canGigantamax }) => canGigantamax === name)),
      isPartial: leftOut.includes(id),
    });
  }

  const typed = crystals.filter(({ zMoveType }) => zMoveType);
  return {
    models: [...calc.moves].filter(({ isZ, isMax }) => (generation === 7 ? isZ : isMax)).map(modelOf),
    powerings: moves.map(({ name }) => sparse(poweringOf(dex.moves.get(name), generation, signatures))),
    crystals:
      generation === 7 ? Object.fromEntries(typed.map((each) => [each.name, each.zMoveType.toLowerCase()])) : {},
    barred: generation === 8 ? speciesWith(({ cannotDynamax }) => cannotDynamax) : [],
  };
}
