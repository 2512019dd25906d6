import { picked, type Scenario } from "../../link/scenario.js";

/** The keys that each of the Guide's cards reads. */
const keysOfCard: Record<string, RegExp> = {
  species: /^a$/,
  technique: /^move$/,
  move: /^move(\.type|\.power)?$/,
  trainer: /^trainer$/,
  place: /^place$/,
};

interface Screen {
  rules: string;
  /** What the view reads. */
  scenario: Scenario;
  /** The link's own keys, without defaults. */
  siteLink: Scenario;
}

/** The entry that is open in a Dex, as a card names it. */
function openEntry({ view, dex, entry }: Scenario): Scenario {
  if (view !== "dex" || !entry) return {};
  return dex === "moves" ? { move: entry } : { a: entry };
}

/** The link of a Guide's card about what is on screen. Absent if that is no such thing, or an invented one. */
export function guideLink(card: string, { rules, scenario, siteLink }: Screen): Scenario | undefined {
  const isOwnView = scenario.view === card;
  const about = { ...(isOwnView ? scenario : { a: scenario.a ?? "" }), ...siteLink, ...openEntry(scenario) };
  // GO's move is a type and a power; in other games those make an invented one.
  const isGoMove = rules === "go" && card === "move";
  if (isGoMove && !siteLink["move.type"]) return undefined;
  const given = isGoMove ? { "move.power": scenario["move.power"] ?? "", ...about } : about;
  const subject = picked(given, (key) => keysOfCard[card]?.test(key) === true && (isGoMove || !key.includes(".")));
  const values = Object.values(subject);
  if (values.length === 0 || values.includes("") || (!isGoMove && values.includes("custom"))) return undefined;
  const hasLevel = card === "species" && (rules === "tuxemon" || rules === "go");
  const options = picked(siteLink, (key) => key === "generation" || (hasLevel && key === "a.level"));
  return { rules, view: card, ...subject, ...options };
}

/** The card that the dialog opens on, where the screen is a page of the Guide. */
export function guideCardOf(scenario: Scenario): string | undefined {
  const { a, move } = openEntry(scenario);
  return a ? "species" : move ? "move" : scenario.view;
}
