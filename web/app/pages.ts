import type { FunctionComponent } from "preact";
import type { RuleSetName } from "../lib/index.js";
import type { LinkFormat } from "../link/format.js";
import type { Scenario } from "../link/scenario.js";
import type { Notice } from "./session/session.js";
import type { Cards } from "./views/cards/parts.js";

export interface View {
  /** The value of the link's `view` key. */
  id: string;
  label: string;
  Component: FunctionComponent;
}

/** What a rule set gives the page. */
export interface Page {
  link: LinkFormat;
  views: readonly View[];
  /** Stands in the masthead: a choice that bears on every view. */
  Options?: FunctionComponent;
  /** Whose figures these are. */
  credit: string;
  /** In a word or two, for a card: the rule set, or the mod. */
  edition: string;
  /** The embed's compact cards. */
  cards(): Promise<Cards>;
  /** Shown on opening: why the figures are not those that the user chose. */
  notice?: Notice;
  /** False for a link that needs other data, such as another generation's; the page is then opened afresh. */
  isFor?(link: Scenario): boolean;
}

interface PageEntry {
  label: string;
  /** For the switch, where the label would not fit a phone. */
  short?: string;
  /** Switching within a family keeps the monsters. */
  family: string;
  load(): Promise<{ openPage(link: Scenario, rules: RuleSetName): Promise<Page> }>;
}

export const pages: Record<RuleSetName, PageEntry> = {
  tuxemon: { label: "Tuxemon", family: "tuxemon", load: () => import("./tuxemon/game/page.js") },
  "tuxemon-design": { label: "Design rules", family: "tuxemon", load: () => import("./tuxemon/design/page.js") },
  pokemon: { label: "Pokémon", family: "pokemon", load: () => import("./pokemon/page.js") },
  openmon: { label: "OpenMon", family: "pokemon", load: () => import("./pokemon/page.js") },
  go: { label: "Pokémon GO", family: "go", load: () => import("./go/page.js") },
  dungeon: { label: "Mystery Dungeon", short: "Dungeon", family: "dungeon", load: () => import("./dungeon/page.js") },
};

/** The first of `pages`, which is how `early-downloads.ts` knows it. */
export const defaultRuleSet: RuleSetName = "tuxemon";
