import type * as core from "#core/tuxemon";
import type { Choice } from "../../../duel.js";
import { moveNumbers } from "../../../party.js";
import type { Remark } from "../../../remarks.js";
import { choiceOf, memberNames } from "../../choices.js";
import type { TechniqueRecord } from "../../dataset.js";
import { caveats } from "../battle/caveats.js";
import { type Entrant, gatherer } from "../battle/matchup.js";
import { throwOf } from "../capture.js";
import type { WholeContext } from "../context.js";
import { plainItem, readBagItem, type Stock } from "./bag.js";
import { readPosition, writePosition } from "./position.js";
import { fightNotes } from "./remarks.js";
import type { Side } from "./side.js";
import type { Position } from "./types.js";

export interface Lineups {
  a: Side[];
  b: Side[];
  field: core.Field;
  aim?: core.Fight["aim"];
  bag?: Stock[];
  lead?: number;
  position?: unknown;
}

/** A checked fight as the core takes it, and the means to read the core's answers. */
export interface Staged {
  fight: core.Fight;
  names: Record<"a" | "b", string[]>;
  /** The member on the field at the start. */
  active(side: "a" | "b"): number;
  choiceOf(side: "a" | "b", code: number, active?: number, occasion?: "switch" | "replacement" | "lead"): Choice;
  positionOf(position: core.Position): Position;
  /** What a monster uses when it has no technique of its own to use. */
  spareOf(side: "a" | "b"): string;
  /** @param advised The sides that play their best. @param switchers Those of them that may switch. */
  notes(advised: readonly ("a" | "b")[], switchers?: readonly ("a" | "b")[]): (Remark | false)[];
}

const entrant = ({ monster, moves }: Side): Entrant => [monster, moves];
const isDay = ({ hour }: core.Field): boolean => hour >= 6 && hour < 18;

export function stage(context: WholeContext, lineups: Lineups): Staged {
  const { a, b, field, aim = "duel", lead } = lineups;
  const gathered = gatherer(context);
  const members = (party: Side[]): core.Member[] =>
    party.map((side) => ({
      fighter: gathered.fighter(entrant(side)),
      moveNumbers: moveNumbers(side, party),
      isFainted: side.isFainted ?? false,
    }));

  function read(stock: Stock): core.BagItem | undefined {
    if (!stock.isBall) return readBagItem(stock.item, gathered.ids);
    const target = (b[0] as Side).monster;
    const ball = aim === "catch" ? throwOf({ target, daytime: isDay(field) ? "day" : "night" }, stock.ball) : undefined;
    return ball && { ...plainItem, ball };
  }
  const stocks = (lineups.bag ?? []).filter(({ count }) => count > 0).map((stock) => ({ stock, item: read(stock) }));
  const parties = { a, b, bag: stocks.flatMap(({ stock, item }) => (item ? stock : [])) };
  const position =
    lineups.position === undefined ? undefined : readPosition(context, gathered, parties, lineups.position);
  const fight: core.Fight = {
    ...{ a: members(a), b: members(b), aim, lead, position },
    bag: stocks.flatMap(({ stock, item }) => (item ? { ...item, count: stock.count } : [])),
    setting: gathered.setting(field),
  };

  const namesOf = (party: Side[]): string[] => memberNames(party.map(({ monster }) => monster.species.name));
  const names = { a: namesOf(a), b: namesOf(b) };
  const active = (side: "a" | "b"): number =>
    position?.[side].active ?? (side === "a" ? lead : undefined) ?? lineups[side].findIndex((each) => !each.isFainted);
  const onField = (side: "a" | "b") => position?.[side].members[active(side)];

  function switchingNotes(switchers: readonly ("a" | "b")[]): (Remark | false)[] {
    const parties = switchers.map((side) => lineups[side]).filter((party) => party.length > 1);
    if (parties.length === 0) return [];
    const having = (
      records: readonly { name: string; effects: TechniqueRecord["effects"] }[],
      effects: string[],
    ): string[] => [
      ...new Set(
        records.filter((each) => each.effects.some(([name]) => effects.includes(name))).map(({ name }) => name),
      ),
    ];
    const passing = having(gathered.statuses, ["charging", "chargedup", "exhausted", "noddingoff"]);
    const foreseeing = having(
      [...a, ...b].flatMap(({ moves }) => moves),
      ["foresight"],
    );
    return [
      parties.some((party) => party.length === 2) && fightNotes.partyOfTwo(),
      passing.length > 0 && fightNotes.switchSpendsNothing({ names: passing }),
      foreseeing.length > 0 && fightNotes.copiesOutlastSwitch({ names: foreseeing }),
    ];
  }

  return {
    fight,
    names,
    active,
    choiceOf: (side, code, member = active(side), occasion = onField(side)?.hp === 0 ? "replacement" : "switch") =>
      choiceOf(context.core.commandOf(code), {
        names: names[side],
        moves: lineups[side][member]?.moves ?? [],
        occasion,
        bag: parties.bag,
      }),
    positionOf: (found) => writePosition(context, gathered, parties, found),
    spareOf: (side) => gathered.spares[Math.max(0, onField(side)?.returnsWith ?? 0)]?.name ?? "",
    notes(advised, switchers = advised) {
      const useless = stocks.flatMap(({ stock, item }) => (item ? [] : stock.name));
      const rollers = position
        ? []
        : advised.flatMap((side) => lineups[side].flatMap(({ monster }) => monster.item ?? []));
      const rolled = rollers.find(({ effects }) => effects.some(([name]) => name === "die"));
      return [
        ...switchingNotes(switchers),
        rolled !== undefined && fightNotes.rolledItem({ name: rolled.name }),
        useless.length > 0 && fightNotes.uselessItems({ names: useless }),
        ...gathered.skipped,
        ...caveats(context.dex, [...a, ...b].map(entrant)),
        ...context.revisionNotes(
          ...[...a, ...b].flatMap(({ monster, moves }) => [monster.species.record, monster.item, ...moves]),
        ),
      ];
    },
  };
}
