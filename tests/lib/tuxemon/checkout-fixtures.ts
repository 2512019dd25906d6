/** An invented campaign of maps, NPCs, encounters and names, with the base game's species. */

export const properties = (entries) =>
  `<properties>\n${Object.entries(entries)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>\n`)
    .join("")}</properties>\n`;

export const tmxOf = (own, events) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.10">\n${properties(own)}<objectgroup name="Events">\n${events
    .map((event, id) => `<object id="${id}" type="event">\n${properties(event)}</object>\n`)
    .join("")}</objectgroup>\n</map>\n`;

const miller = {
  act10: "add_monster nut,7,vale_miller,5,10",
  act2: "add_monster rockitten,6,vale_miller,5,10",
  act11: "get_party_monster vale_miller",
  act12: "add_tech iid_slot_1,fire_ball",
  act13: "add_item potion,2,vale_miller",
  act14: "add_monster bolt,3",
  act20: "start_battle player,vale_miller",
};

export const valeMod = {
  "vale/maps/vale_mill.tmx": tmxOf({ scenario: "vale", slug: "mill", inside: "true" }, [
    { ...miller, behav1: "talk vale_miller" },
    { ...miller, cond1: "is char_at player" },
    { act1: "random_encounter vale_reeds,11", cond1: "is char_moved player" },
    { act1: "wild_encounter bolt,12,3" },
  ]),
  "vale/maps/vale_mill.yaml": `events:
  Choose:
    actions:
    - choice_monster nut:bolt,rival_lead
    type: event
  Rival:
    actions:
    - add_monster rival_lead,9,vale_rival,5,20
    - start_double_battle vale_rival
    conditions:
    - not battle_outcome player,won,vale_rival
    type: event
`,
  "vale/db/npc/vale.yaml": "- slug: vale_miller\n- slug: vale_rival\n  combat:\n    forfeit: false\n",
  "vale/db/encounter/vale_reeds.yaml": `slug: vale_reeds
monsters:
- monster: nut
  encounter_rate: 3.5
  exp_req_mod: 3
  level_range: [2, 4]
  variables:
  - key: daytime
    value: 'false'
- monster: rockitten
  encounter_rate: 1
  level_range: [5, 5]
`,
  "vale/l18n/en_US/LC_MESSAGES/base.po": `msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"

msgid "vale_miller"
msgstr ""
"Zoë the "
"Miller"

msgid "vale_rival"
msgstr ""

msgid "mill"
msgstr "<b>Mill</b> & ]]"
`,
};

/** The header of a PNG, which is all that the importer reads. */
export function pngOf(width, height) {
  const bytes = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\0\0\0\0", "latin1");
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

/** One orange pixel. */
export const pixel = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGM4EKAAAAMEATFyp3sjAAAAAElFTkSuQmCC",
  "base64",
);
