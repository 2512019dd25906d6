import { expect, test } from "vitest";
import { load } from "../../web/lib/index.js";
import { soonest } from "../../web/lib/soonest.js";

const pokemon = await load("pokemon");
const tuxemon = await load("tuxemon");

const use = (move, attacker = {}, field = {}) =>
  pokemon.attack({ attacker: { species: "Garchomp", ...attacker }, defender: { species: "Snorlax" }, move, field });

const bestOf = (rules, attacker, defender, moves) =>
  soonest(moves.map((move) => ({ move, result: rules.attack({ attacker, defender, move }) }))).move;

test("a result says which turns its uses take", () => {
  expect(use("Earthquake").turns).toBeUndefined();
  expect(use("Dig").turns).toEqual({ first: 2, further: 2 });
  expect(use("Dig", { item: "Power Herb" }).turns).toEqual({ first: 1, further: 2 });
  expect(use("Hyper Beam").turns).toEqual({ first: 1, further: 2 });
  expect(use("Earthquake", { ability: "Truant" }).turns).toEqual({ first: 1, further: 2 });
  expect(use("Solar Beam").turns).toEqual({ first: 2, further: 2 });
  expect(use("Solar Beam", {}, { weather: "sun" }).turns).toBeUndefined();
});

test("the best move is the soonest in turns", () => {
  const best = (hp, ...moves) => bestOf(pokemon, { species: "Garchomp" }, { species: "Snorlax", hp }, moves);
  // Three Digs take six turns. Three Dragon Rushes that land take four on average.
  expect(best(461, "Dig", "Dragon Rush")).toBe("Dragon Rush");
  // No rest is needed after a knockout: 90% on the first turn beats two sure Tackles.
  expect(best(80, "Tackle", "Giga Impact")).toBe("Giga Impact");
});

test("a move that makes its user faint is best only if no other knocks out", () => {
  const best = (...moves) => bestOf(pokemon, { species: "Golem" }, { species: "Pikachu" }, moves);
  expect(best("Explosion", "Tackle")).toBe("Tackle");
  expect(best("Final Gambit", "Tackle")).toBe("Tackle");
  expect(best("Harden", "Explosion")).toBe("Explosion");

  const [attacker, defender] = [
    { species: "Rockitten", level: 30 },
    { species: "Nut", level: 20 },
  ];
  expect(tuxemon.attack({ attacker, defender, move: "Undertaker" }).userFaints).toBe(true);
  expect(bestOf(tuxemon, attacker, defender, ["Undertaker", "Ram"])).toBe("Ram");
});
