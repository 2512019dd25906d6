import type { FunctionComponent } from "preact";
import type { AttackResult, Profile } from "../../lib/battle.js";
import type { BattleLink } from "../../link/battle.js";
import type { Exchange, MoveOption } from "../../link/exchange.js";
import type { Side } from "../../link/monster.js";
import type { Scenario } from "../../link/scenario.js";
import type { Sprite } from "../parts/sprite.js";
import type { Loading } from "../work/messages.js";

export interface SideProps<Key extends string = Side> {
  /** The link key of the monster. */
  side: Key;
  /** How screen readers tell this side's fields from the other's. */
  owner: string;
}

/** What the shared views need from a rule set with battles. */
export interface Kit<Link extends BattleLink = BattleLink> {
  link: Link;
  /** How a Worker loads the same rules as the page has. */
  loading(scenario: Scenario): Loading;
  statNames: Readonly<Record<string, string>>;
  /** The game's word for a move, with a capital. */
  moveWord: string;
  /** Its players' word for a knockout in so many uses, if they have one. */
  knockoutWord?(uses: number): string;
  /** What it calls its training points, and the key of a monster that holds them. */
  points: { noun: string; key: string };
  /** What a monster has when only its species and level are given: "no EVs and no item". */
  plainBuild: string;
  /** The figures that a monster's emblem is drawn from. */
  shapeOf(profile: Profile): readonly number[];
  /** The type that a side has taken in place of its own, if any. */
  takenType?(scenario: Scenario, side: Side): string | undefined;
  /** A picture of the user's own, to show in its place. */
  spriteOf?(profile: Profile): Sprite | undefined;
  /** The title of a monster's folded fields. */
  detailsTitle: string;
  /** A monster's fields that stay in sight, and their keys without the side. */
  inSight?: { keys: readonly string[]; Fields: FunctionComponent<SideProps> };
  /** For a game in which a move can be used under another name. */
  moveLabel?(option: MoveOption): string;
  MonsterFields: FunctionComponent<SideProps>;
  InventedSpeciesFields: FunctionComponent<SideProps>;
  InventedMoveFields: FunctionComponent;
  /** The field, pinned chances and the rule set's options. */
  ConditionFields: FunctionComponent;
  /** The last lines of an attack's answer, and what stands right below it. */
  AnswerExtras?: FunctionComponent<{ result: AttackResult }>;
  BelowAnswer?: FunctionComponent<{ result: AttackResult }>;
  /** A way on from a duel, to a whole fight. */
  DuelExtras?: FunctionComponent;
  /** Further folds about the chosen attack. */
  AttackExtras?: FunctionComponent<{ exchange: Exchange }>;
  /** A one-tap remedy to show with the note that has this code. */
  remedy?: { code: string; Action: FunctionComponent<{ kit: Kit }> };
}
