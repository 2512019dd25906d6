import { describe, expect, test } from "vitest";
import { admit } from "../../../web/link/admit.js";
import { withDefaults } from "../../../web/link/format.js";
import { goLink } from "../../../web/link/go/format.js";
import { edited } from "../../../web/link/mend.js";
import { choosingSpecies } from "../../../web/link/monster.js";
import { parseLink } from "../../../web/link/scenario.js";
import { refusal } from "../support.js";
import { go } from "./support.js";

const swampert = { species: "Swampert", level: 17.5 };
const duel = { attacker: swampert, defender: { species: "Talonflame", level: 21 }, field: { trainerBattle: true } };

test("a named move takes its power from the kind of battle", () => {
  expect(go.attack({ ...duel, move: "Mud Shot" })).toMatchObject({ max: 2, pace: { energy: 9, turns: 2 } });
  expect(go.attack({ ...duel, move: "Hydro Cannon" })).toMatchObject({
    max: 120,
    move: { name: "Hydro Cannon" },
    pace: { energy: 40, mark: "elite", fastMove: "Mud Shot", counts: [5, 4, 5] },
    notes: [],
  });
  const gym = { attacker: { species: "Machamp" }, defender: { species: "Snorlax" } };
  expect(go.attack({ ...gym, move: "Counter" }).max).toBe(
    go.attack({ ...gym, move: { type: "fighting", power: 13 } }).max,
  );
});

test("any move may be named, with a note", () => {
  expect(go.attack({ ...duel, move: "Fly" }).notes).toEqual(["Swampert does not learn Fly in the game’s data."]);
});

test.for([
  [{ attacker: { ...swampert, moves: ["surf", "earthquake"] } }, "attacker.moves"],
  [{ attacker: { ...swampert, moves: ["mud-shot", "surf", "surf"] } }, "attacker.moves"],
  [{ attacker: { ...swampert, moves: ["mud-shot", "smurf"] } }, "attacker.moves.1"],
  [{ field: { trainerBattle: true, shielded: true } }, "field.shielded"],
])("%j is refused", ([change, field]) => {
  expect(refusal(() => go.attack({ ...duel, move: "Mud Shot", ...change })).field).toBe(field);
});

describe("the best set", () => {
  test.for([
    ["Azumarill", "trainer", "bubble,ice-beam,play-rough"],
    ["Swampert", "trainer", "mud-shot,hydro-cannon,earthquake"],
    ["Stunfisk-Galar", "trainer", "mud-shot,rock-slide,earthquake"],
    ["Feraligatr", "trainer", "shadow-claw,hydro-cannon,ice-beam"],
    ["Machamp", "raid", "counter,dynamic-punch"],
    ["Mewtwo", "raid", "psycho-cut,psystrike"],
  ])("of %s for a %s is the one that players use", ([species, use, moves]) => {
    expect(go.bestMoves({ species }, { for: use })[0].moves.join()).toBe(moves);
  });

  test("suits the foe, and can do without elite moves", () => {
    const charged = (options) => go.bestMoves({ species: "Mewtwo" }, { for: "raid", ...options })[0].moves[1];
    expect(charged({ foe: { species: "Tyranitar" } })).toBe("focus-blast");
    expect(charged({ elite: false })).toBe("psychic");
  });

  test("has a Mega's third move, and is absent for a species with no moves", () => {
    expect(go.bestMoves({ species: "Dragonite-Mega" })[0].moves[3]).toBe("outrage-plus");
    expect(go.bestMoves({ species: "Smeargle" })).toEqual([]);
  });
});

describe("a link", () => {
  const link = goLink(go);
  const moveOf = (scenario) => link.attack(withDefaults(link, scenario)).move;

  test.for([
    ["", { type: "psychic", power: 50 }],
    ["move=psychic&move.power=90", { type: "psychic", power: 90 }],
    ["move=psychic-move", "psychic"],
    ["move=best&a.moves=confusion,ice-beam", "ice-beam"],
    ["move=best&a=smeargle", { type: "normal", power: 50 }],
    ["move=confusion&field.trainerBattle=true&field.shielded=true", "confusion"],
  ])("with %s asks about %j", ([text, move]) => {
    const { scenario, rejected } = admit(link, parseLink(`view=battle&a=mewtwo&${text}`));
    expect([rejected, moveOf(scenario)]).toEqual([[], move]);
  });

  test("says what it cannot use", () => {
    const fields = (text) => admit(link, parseLink(`view=battle&${text}`)).rejected.map(({ field }) => field);
    expect(fields("move=countr")).toEqual(["move"]);
    expect(fields("move=counter&move.power=90")).toEqual(["move.power"]);
  });

  test("gains real moves on coming to Damage, and drops a chosen one with its user", () => {
    expect(edited(link, {}, { view: "battle" }).scenario.move).toBe("best");
    const before = parseLink("view=battle&move=body-slam&move.by=b");
    expect(link.attack(withDefaults(link, before)).attacker.species).toBe("snorlax");
    const after = (side) => edited(link, before, choosingSpecies(link, before, side, "mew")).scenario;
    expect(after("a")).toMatchObject({ move: "body-slam", "move.by": "b" });
    expect(after("b")).toEqual({ view: "battle", b: "mew", move: "best" });
  });
});
