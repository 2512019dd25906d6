import { strToU8, zipSync } from "fflate";

/** An invented mod in the 2026 layout. */
export const emberMod = {
  "ember/db/monster/cindermole.yaml": `# A mole that naps in hearths.
slug: cindermole
txmn_id: 900
shape: burrower
stage: basic
types:
- ash
catch_rate: 45.0
lower_catch_resistance: 0.9
upper_catch_resistance: 1.2
evolutions:
- monster_slug: rockitten
  at_level: 20
moveset:
- technique: struggle
  level_learned: 1
  learning_method: fallback
- technique: soot_puff
  level_learned: 1
- technique: ram
  level_learned: 5
  learning_method: tm
`,
  "ember/db/technique/soot_puff.yaml": `slug: soot_puff
sort: damage
range: ranged
types: [ash]
power: 1.5
accuracy: 0.9
potency: 0.5
recharge: 2
speed: very_fast
target: {enemy_monster: true, own_monster: false}
effects:
- type: damage
- type: give
  parameters: [sooty, enemy_monster]
`,
  "ember/db/element/ash.yaml": `slug: ash
types:
- {against: wood, multiplier: 2.0}
- {against: fire, multiplier: 1.0}
`,
  "ember/db/shape/shapes.yaml": `- slug: burrower
  attributes: {armour: 9, dodge: 3, hp: 7, melee: 8, ranged: 4, speed: 5}
`,
  "ember/db/taste/taste.yaml": `- slug: smoky
  taste_type: warm
  modifiers:
  - {attribute: stat, values: [melee], multiplier: 1.5}
  - {attribute: stat, values: [melee], multiplier: 0.5}
`,
  "ember/db/status/sooty.yaml": `slug: sooty
category: negative
on_positive_status: removed
effects:
- type: statchange
stat_modifiers:
  dodge: {step: -2}
`,
};

const bytesOf = (content) => {
  if (content instanceof Uint8Array) return content;
  return strToU8(typeof content === "string" ? content : JSON.stringify(content));
};

export const filesOf = (tree) => Object.entries(tree).map(([path, content]) => ({ path, content: bytesOf(content) }));

export const zipOf = (tree) => zipSync(Object.fromEntries(filesOf(tree).map(({ path, content }) => [path, content])));

/** Nine levels of nine aliases: 387 million values in 500 bytes. */
export const aliasBomb = [
  "a0: &a0 [x, x, x, x, x, x, x, x, x]",
  ...Array.from({ length: 8 }, (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`),
].join("\n");

export const sampleZip = "../shared/samples/tuxemon-mod-2025.zip";
