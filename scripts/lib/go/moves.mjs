import { toDigits } from "../../../web/lib/go/packed-dex.ts";
import { types } from "../../../web/lib/go/vocabulary.ts";
import { titleCase } from "../../../web/lib/names.ts";
import { expectShape, typeOf } from "./masterfile.mjs";

const stageKeys = ["attackerAttack", "attackerDefense", "targetAttack", "targetDefense"].map(
  (key) => `${key}StatStageChange`,
);

/** Animations that the data names otherwise than their moves. */
const respelled = { myst_fire: "Mystical Fire" };

/** The data has no names. Most ids are those of the main series; variants are named after their move. */
function nameOf(Dex, { uniqueId, vfxName }, type) {
  const known = (id) => (Dex.moves.get(id).exists ? Dex.moves.get(id).name : undefined);
  const plain = (id) => known(id) ?? titleCase(id.toLowerCase());
  if (uniqueId.startsWith("TEMP_EVOLUTION")) return `${respelled[vfxName] ?? plain(vfxName)}+`;
  const id = uniqueId.replace("_FAST", "");
  if (id.endsWith("_PLUS")) return plain(id.replaceAll("_PLUS", "")) + "+".repeat(id.match(/_PLUS/g).length);
  const [, move, variant] = id.match(/^(.*)_([A-Z]+)$/) ?? [];
  if (known(id) || !move || !known(move)) return plain(id);
  const isTyped = /^(WEATHER_BALL|TECHNO_BLAST|AURA_WHEEL)$/.test(move);
  return `${known(move)} (${titleCase(isTyped ? type : variant.toLowerCase())})`;
}

function buffsOf({ id, buffs = {} }) {
  const { buffActivationChance: chance, ...changes } = buffs;
  const strange = Object.keys(changes).find((key) => !stageKeys.includes(key));
  expectShape(!strange, `${id} has the unknown effect ${strange}`);
  return chance && Object.keys(changes).length > 0 ? [chance, ...stageKeys.map((key) => changes[key] ?? 0)] : undefined;
}

/** Each move, with the data's `id`. */
export function moveRows(Dex, { trainerMoves, raidMoves }) {
  const inRaids = new Map(raidMoves.map((move) => [move.movementId, move]));
  // Gulp Missile is what a form does, and nobody can choose it.
  const chosen = trainerMoves.filter(({ id }) => !id.includes("GULP_MISSILE"));
  const rows = chosen.map((move) => {
    const raid = inRaids.get(move.uniqueId);
    expectShape(typeof move.uniqueId === "string" && raid?.durationMs > 0, `${move.id} has no figures for raids`);
    const type = typeOf(move.type, move.id);
    const isFast = move.uniqueId.includes("_FAST");
    expectShape(isFast || move.energyDelta < 0, `${move.id} costs no energy`);
    return {
      id: move.uniqueId,
      name: nameOf(Dex, move, type),
      type,
      turns: isFast ? (move.durationTurns ?? 0) + 1 : undefined,
      power: move.power ?? 0,
      energy: Math.abs(move.energyDelta ?? 0),
      buffs: buffsOf(move),
      raidPower: raid.power ?? 0,
      raidEnergy: Math.abs(raid.energyDelta ?? 0),
      milliseconds: raid.durationMs,
    };
  });
  for (const key of ["power", "raidPower", "raidEnergy"])
    expectShape(
      rows.some((row) => row[key] > 0),
      `no move has a ${key}`,
    );
  expectShape(
    rows.some(({ turns }) => turns > 1),
    "no fast move has a length",
  );
  const twice = rows.find(({ name }, place) => rows.findIndex((row) => row.name === name) < place);
  expectShape(!twice, `two moves would be named ${twice?.name}`);
  return rows;
}

/** The `PackedMoves` of web/lib/go/packed-dex.ts. */
export function packMoves(moves) {
  const rows = moves.map((move) => ({ ...move, type: types.indexOf(move.type), tenths: move.milliseconds / 100 }));
  function column(key) {
    const numbers = rows.map((row) => row[key] ?? 0);
    expectShape(numbers.every(Number.isInteger), `a move's ${key} is not whole`);
    return [key, toDigits(numbers)];
  }
  return {
    names: moves.map(({ name }) => name).join(),
    figures: Object.fromEntries(["type", "turns", "power", "energy", "raidPower", "raidEnergy", "tenths"].map(column)),
    buffs: moves.map(({ buffs = [] }) => buffs.join()).join(" "),
  };
}
