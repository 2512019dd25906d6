/** The rule set's words: each slug, with the name that people read. */

export const gameNames = {
  "rescue-team": "Red/Blue Rescue Team",
  explorers: "Explorers of Time/Darkness/Sky",
  gates: "Gates to Infinity",
  super: "Super Mystery Dungeon",
  dx: "Rescue Team DX",
} as const;

export const figuresNames = { bulbapedia: "Bulbapedia", measured: "Measured" } as const;

export const actionNames = {
  step: "Walk",
  run: "Run",
  wait: "Wait",
  attack: "Attack or item",
  link: "Linked moves",
  push: "Push",
  alliance: "Alliance",
  wall: "Walk in a wall",
  deflect: "Deflect",
  eat: "Eat",
} as const;

export const itemNames = {
  none: "None",
  "stamina-band": "Stamina Band",
  "heal-ribbon": "Heal Ribbon",
  "munch-belt": "Munch Belt",
  "diet-ribbon": "Diet Ribbon",
  "tight-belt": "Tight Belt",
  "big-belly-looplet": "Big Belly Looplet",
} as const;

export const skillNames = { energySaver: "Energy Saver", gluttony: "Gluttony", survivalist: "Survivalist" } as const;

export const foodNames = {
  apple: "Apple",
  banana: "Banana",
  "big-apple": "Big Apple",
  "huge-apple": "Huge Apple",
  "golden-apple": "Golden Apple",
  "grimy-food": "Grimy Food",
  chestnut: "Chestnut",
  berry: "Berry, seed or drink",
  "oran-berry": "Oran Berry",
  gummi: "Gummi",
  own: "Other food",
} as const;

export const matchNames = {
  same: "Same type",
  "super-effective": "Super effective",
  neutral: "Neutral",
  resisted: "Resisted",
  "no-effect": "No effect",
} as const;

export const routeNames = { step: "Walk", wait: "Wait", attack: "Attack", item: "Use an item" } as const;

export const slugsOf = <Slug extends string>(names: Readonly<Record<Slug, string>>): Slug[] =>
  Object.keys(names) as Slug[];

/** The two games whose code has been read. */
export const isEarly = (game: string): boolean => game === "rescue-team" || game === "explorers";
