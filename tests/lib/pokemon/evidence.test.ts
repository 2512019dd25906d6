import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { differences } from "./oracle/differences.js";
import { peerRolls } from "./oracle/peer.js";
import { damageDealt } from "./simulated/battle.js";
import { evidence } from "./simulated/evidence.js";

const examples = Object.entries(evidence).flatMap(([title, attacks]) => attacks.map((each) => ({ title, ...each })));

test("every deliberate difference from the peer has evidence", () => {
  expect(Object.keys(evidence).sort()).toEqual(Object.keys(differences).sort());
});

test.for(examples)(
  "the simulator sides with us: $title, $input.move",
  { timeout: 0 },
  async ({ title, generation, input }) => {
    const rules = await load("pokemon", { generation });
    const dealt = Array.from({ length: 8 }, (_, seed) => damageDealt(generation, input, seed)).filter(
      (hp) => hp !== null,
    );
    const [ours, theirs] = [rules.attack(input).rolls, peerRolls(generation, input)];
    expect(differences[title](input, rules)).toBeTruthy();
    expect(ours).toEqual(expect.arrayContaining(dealt));
    expect(theirs).not.toEqual(expect.arrayContaining(dealt));
  },
);

test.for([
  [9, { attacker: { species: "Wishiwashi-School", ability: "Stance Change" }, defender: {}, move: "Surf" }],
  ["champions", { attacker: {}, defender: { item: "Absolite Z" }, move: "Knock Off" }],
  ["champions", { attacker: { ability: "Mold Breaker" }, defender: { ability: "Aura Guard" }, move: "Facade" }],
])("a rare case of the long run gives the peer's rolls: %j", async ([generation, { attacker, defender, move }]) => {
  const input = { attacker: { species: "Snorlax", ...attacker }, defender: { species: "Snorlax", ...defender }, move };
  expect((await load("pokemon", { generation })).attack(input).rolls).toEqual(
    peerRolls(Number(generation) || 0, input),
  );
});
