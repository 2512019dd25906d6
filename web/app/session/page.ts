import type { ComponentChildren, FunctionComponent } from "preact";
import type { RuleSetName } from "../../lib/index.js";
import type { LinkFormat } from "../../link/format.js";
import type { Side } from "../../link/monster.js";
import type { Changes, Scenario } from "../../link/scenario.js";
import type { Lazy } from "../parts/lazy.js";

export interface Notice {
  title: string;
  lines: string[];
}

/** What a rule set gives the page once it has loaded. */
export interface Page {
  link: LinkFormat;
  /** Given to each of its views and cards. */
  props: object;
  /** Stands in the masthead: a choice that bears on every view. */
  Options?: FunctionComponent;
  /** Stands around each view and card, for the game's styles. */
  Frame?: FunctionComponent<{ children: ComponentChildren }>;
  /** Stands above each view, to say that the figures are the user's own. */
  Banner?: FunctionComponent;
  /** Whose figures these are: in a sentence, and in a word or two. */
  credit: string;
  edition: string;
  /** The name of the mod in use. */
  mod?: string;
  /** Names what an answer takes from this device alone, which no link carries: "your mod “Ember”". */
  ownFigures?(link: LinkFormat, scenario: Scenario): string | undefined;
  /** Shown on opening: why the figures are not those that the user chose. */
  notice?: Notice;
  /** False for a link that needs other data, such as another generation's; the page is then opened afresh. */
  isFor?(link: Scenario): boolean;
  /** Readies the site's own calculator for these rules. An embed makes its own arrangements. */
  onSite?(session: { attempt(work: () => void, field?: string): Promise<void> | undefined }): Promise<void>;
  /** Hears of each change, by an edit or by Back, so that it can reach the team that a monster came from. */
  onChange?(before: Scenario, after: Scenario): void;
  /** For a game in which a species that is picked comes with a set. */
  pickSpecies?(side: Side, species: string, whole: Scenario): Promise<(latest: Scenario) => Changes>;
  /** Stands in the card of a side that came from a team, to say whose it is. */
  Member?: FunctionComponent<{ side: Side }>;
}

/** Named for what a player wants to do, in the order shown. No game has more than five. */
export const places = ["Explore", "Battle", "Team", "Train", "Guide", "Lab"] as const;
export type Place = (typeof places)[number];

export interface View {
  /** The value of the link's `view` key, and others that open it. */
  id: string;
  also?: readonly string[];
  place: Place;
  label: string;
  /** For a page about one thing, which links lead to and no tab does: the key that names the thing. */
  subject?: string;
  Component: Lazy<object>;
}

/** What is known of a rule set before it loads, from its manifest. */
export interface RuleSet {
  game: string;
  /** Where a game has more than one rule set. */
  edition?: string;
  /** Switching within a family keeps the monsters. */
  family: string;
  open(link: Scenario, rules: RuleSetName): Promise<Page>;
  /** The first is the default. */
  views: readonly View[];
  cards: Readonly<Record<string, Lazy<object>>>;
  /** The names of its Guide's cards, whose code only the embed has. */
  guideCards?: readonly string[];
}

export const viewNamed = ({ views }: RuleSet, name = ""): View =>
  views.find(({ id, also }) => id === name || also?.includes(name)) ?? (views[0] as View);
