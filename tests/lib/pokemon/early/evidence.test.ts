import { expect, test } from "vitest";
import { load } from "../../../../web/lib/index.js";
import { earlyDifferences } from "../oracle/early-differences.js";
import { peerRolls } from "../oracle/peer.js";
import { firstHit, logOf } from "./simulator.js";

const attack = (generation, move, attacker = {}, defender = {}, field = {}) => ({
  generation,
  input: { attacker: { species: "Mew", ...attacker }, defender: { species: "Mew", ...defender }, move, field },
});

const evidence = {
  "moves that the peer gives no damage": [attack(1, "Super Fang"), attack(3, "Endeavor", { hp: 50 })],
  "Explosion halves Defense last": [1, 2].map((generation) =>
    attack(
      generation,
      "Self-Destruct",
      {},
      { species: "Cloyster", stages: { def: 2 } },
      { defenderSide: { reflect: true } },
    ),
  ),
  "a high critical chance is no certainty": [attack(1, "Slash", { species: "Paras" })],
  "Counter needs a hit to return": [attack(1, "Counter")],
  "Dream Eater needs sleep": [attack(1, "Dream Eater"), attack(4, "Dream Eater")],
  "Flail and Reversal deal at least 1": [attack(2, "Reversal", { level: 1 }, { species: "Crobat" })],
  "Hidden Power goes by the IVs": [2, 3, 4].map((generation) =>
    attack(generation, "Hidden Power", { ivs: { atk: 6, def: 28, spe: 9 } }, { species: "Golem" }),
  ),
  "Fury Cutter grows": [2, 3, 4].map((generation) => attack(generation, "Fury Cutter", { usesInARow: 2 })),
  "Triple Kick starts at 10": [attack(2, "Triple Kick", {}, { species: "Snorlax" })],
  "Smelling Salts doubles": [attack(4, "Smelling Salts", {}, { status: "paralysis" })],
  "Weather Ball is physical when Normal": [attack(3, "Weather Ball", {}, { species: "Cloyster" })],
  "a frozen target has no Flash Fire": [
    attack(3, "Ember", { species: "Jolteon" }, { ability: "Flash Fire", status: "freeze" }),
  ],
  "Gyro Ball adds 1": [attack(4, "Gyro Ball", { species: "Deoxys-Attack" }, { species: "Chansey" })],
  "Fling's power": [attack(4, "Fling", { item: "Grip Claw" })],
  "Metronome comes before the roll": [
    attack(4, "Surf", { species: "Starmie", item: "Metronome", usesInARow: 1 }, { species: "Snorlax" }),
  ],
  "Simple doubles a stage once, when it is read": [
    attack(4, "Strength", { ability: "Simple" }, { ability: "Intimidate", abilityOn: true }),
  ],
  "Download sees stages": [attack(4, "Surf", { ability: "Download" }, { stages: { spd: 2 } })],
  "hazards come first": [attack(4, "Wring Out", {}, {}, { defenderSide: { stealthRock: true } })],
};

const foreseen = "a foreseen hit is never critical";

test.for([2, 3, 4])(`in generation %i ${foreseen}`, { timeout: 0 }, (generation) => {
  // Any other move would be critical a quarter of the time or more.
  const lucky = { attackerSide: { focusEnergy: true } };
  const { input } = attack(generation, "Future Sight", { item: "Scope Lens" }, { species: "Blissey" }, lucky);
  const log = Array.from({ length: 24 }, (_, seed) => logOf(generation, input, 3, seed)).flat();
  expect(log.filter((line) => line.startsWith("|-damage|p2")).length).toBeGreaterThan(15);
  expect(log.filter((line) => line.startsWith("|-crit"))).toEqual([]);
});

const typeless = "a foreseen hit is typeless under Normalize";

test(typeless, { timeout: 0 }, () => {
  const { input } = attack(4, "Future Sight", { ability: "Normalize" }, { species: "Dusknoir" });
  const log = [0, 1, 2].flatMap((seed) => logOf(4, input, 3, seed));
  expect(log.filter((line) => line.startsWith("|-damage|p2"))).not.toEqual([]);
});

const unblocked = "a foreseen hit passes Protect";

test.for([2, 3, 4])(`in generation %i ${unblocked}`, { timeout: 0 }, (generation) => {
  const input = { ...attack(generation, "Future Sight").input, answer: "Protect" };
  // The target protects itself as the move is used, and now and then as it lands too.
  const turns = Array.from({ length: 24 }, (_, seed) => logOf(generation, input, 3, seed).join().split("|turn|"));
  const guarded = turns.filter((log) => [log[1], log[3]].every((turn) => turn.includes("|-singleturn|p2")));
  expect(guarded.some((log) => log[3].includes("|-damage|p2"))).toBe(true);
});

test("every deliberate difference from the peer has evidence", () => {
  expect([foreseen, typeless, unblocked, ...Object.keys(evidence)].sort()).toEqual(
    Object.keys(earlyDifferences).sort(),
  );
});

test.for(Object.entries(evidence).flatMap(([title, attacks]) => attacks.map((each) => ({ title, ...each }))))(
  "the simulator sides with us in generation $generation: $title",
  { timeout: 0 },
  async ({ title, generation, input }) => {
    const rules = await load("pokemon", { generation });
    const dealt = Array.from({ length: 16 }, (_, seed) => firstHit(generation, input, seed)).filter(
      (hp) => hp !== null,
    );
    expect(earlyDifferences[title](input, rules)).toBeTruthy();
    expect(rules.attack(input).rolls).toEqual(expect.arrayContaining(dealt));
    expect(peerRolls(generation, input)).not.toEqual(expect.arrayContaining(dealt));
  },
);
