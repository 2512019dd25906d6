import { type DuelEvent, fastAction, waitAction } from "#core/go";
import { formatChance, formatSigned, plural } from "../format.js";
import { formatWin, noticeable } from "../win-chance.js";
import type { Side } from "./duel-input.js";
import type { GoAdvice, GoDuelChances, GoDuelEvent } from "./duel-types.js";
import type { GoStageChange } from "./move-types.js";

/** A duel's report in a player's words. */

export type Sides = readonly [Side, Side];

const keys = ["a", "b"] as const;
const isMixed = (share: number): boolean => share < 1 - noticeable;
const often = (share: number): string => `${formatChance(share).replace(".0%", "%")} of the time`;
const moveOf = ({ moves }: Side, action: number) => moves[action === fastAction ? 0 : action + 1];
const pairFor = (sides: Sides, side: number): Sides => (side === 0 ? sides : [sides[1], sides[0]]);

function nameOf(sides: Sides, side: number): string {
  const [own, other] = pairFor(sides, side).map(({ monster }) => monster.species.name);
  return own === other ? `the ${side === 0 ? "first" : "second"} ${own}` : `${own}`;
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function choiceOf(side: Side, action: number): Pick<GoAdvice, "kind" | "name" | "id" | "text"> {
  const move = action === waitAction ? undefined : moveOf(side, action);
  if (!move) return { kind: "wait", name: "Wait", id: "wait", text: "Wait a turn" };
  const { name, slug, isFast } = move;
  return { kind: isFast ? "fast" : "charged", name, id: slug, text: `${isFast ? "Use" : "Throw"} ${name}` };
}

const formNames: Record<string, readonly string[]> = {
  aegislash: ["turns to Shield Forme", "turns to Blade Forme"],
  morpeko: ["turns to Full Belly Mode", "turns to Hangry Mode"],
  mimikyu: ["", "loses its disguise, and a stage of Defense"],
  cramorant: ["", "is Gulping", "is Gorging"],
};

const stageWords = (name: string, { attack, defense }: GoStageChange = {}): string[] => [
  ...(attack ? [`${name}’s Attack ${formatSigned(attack)}`] : []),
  ...(defense ? [`${name}’s Defense ${formatSigned(defense)}`] : []),
];

function eventText(sides: Sides, { side, kind, action, damage, isShielded, after }: DuelEvent): string {
  const [own] = pairFor(sides, side);
  const name = nameOf(sides, side);
  const move = moveOf(own, action);
  const buffs = move?.trainer.buffs;
  const texts: Record<DuelEvent["kind"], () => string> = {
    fast: () => `${name}’s ${move?.name} deals ${damage}`,
    charged: () => `${name} throws ${move?.name}${isShielded ? " into a shield" : ` for ${damage}`}`,
    wait: () => `${name} waits`,
    shield: () => `${name} shields`,
    "no-shield": () => `${name} does not shield`,
    stages: () => [...stageWords(name, buffs?.self), ...stageWords(nameOf(sides, 1 - side), buffs?.foe)].join(", "),
    form: () => `${name} ${formNames[own.duelist.changer]?.[after[side]?.form ?? 0]}`,
    gulp: () => `${name} spits its prey for ${damage}`,
    priority: () => `both throw, and ${name} goes first`,
    faint: () => `${name} faints`,
  };
  return capitalised(texts[kind]());
}

export function timelineOf(sides: Sides, events: readonly DuelEvent[]): GoDuelEvent[] {
  return events.map((event) => {
    const { turn, side, kind, action, damage, isShielded, share, after } = event;
    const [a, b] = after.map(({ form: _, ...standing }) => standing) as [GoDuelEvent["a"], GoDuelEvent["b"]];
    const hasMove = kind === "fast" || kind === "charged" || kind === "stages";
    return {
      turn,
      side: keys[side] ?? "a",
      event: kind,
      ...(hasMove && { move: moveOf(pairFor(sides, side)[0], action)?.name }),
      ...(damage > 0 && { damage }),
      ...(kind === "charged" && { isShielded }),
      ...(isMixed(share) && { share }),
      text: eventText(sides, event),
      a,
      b,
    };
  });
}

/** A throw at a foe with a shield is a bait if a dearer move is in hand, which the foe must fear. */
function isBait(own: Side, action: number, energy: number, foeShields: number): boolean {
  const thrown = moveOf(own, action)?.trainer;
  const isFeared = ({ energy: cost, power }: { energy: number; power: number }): boolean =>
    !!thrown && cost > thrown.energy && cost <= energy && power > thrown.power;
  return foeShields > 0 && own.moves.slice(1).some(({ trainer }) => isFeared(trainer));
}

function choiceSentence(own: Side, event: DuelEvent): string {
  const { side, kind, action, mix, after, isShielded, chosenOn } = event;
  const { energy: cost = 0 } = moveOf(own, action)?.trainer ?? {};
  const energy = (after[side]?.energy ?? 0) + (kind === "charged" ? cost : kind === "fast" ? -cost : 0);
  const foeShields = (after[1 - side]?.shields ?? 0) + Number(isShielded);
  const words = (each: number): string => {
    const { kind, name } = choiceOf(own, each);
    if (kind !== "charged") return kind === "wait" ? "wait" : `use ${name}`;
    return `${isBait(own, each, energy, foeShields) ? "bait with" : "throw"} ${name}`;
  };
  const played = [...mix.entries()].filter(([, share]) => share >= noticeable).sort((x, y) => y[1] - x[1]);
  if (played.length < 2) return `On turn ${chosenOn}, ${words(action)}.`;
  const first = played.slice(0, -1).map(([each, share]) => `${words(each)} ${often(share)}`);
  return `On turn ${chosenOn}, ${first.join(", ")}, and otherwise ${words(played.at(-1)?.[0] ?? action)}.`;
}

function shieldSentence({ turn, kind, share }: DuelEvent): string {
  if (isMixed(share)) return `On turn ${turn}, shield ${often(kind === "shield" ? share : 1 - share)}.`;
  return `On turn ${turn}, ${kind === "shield" ? "shield" : "do not shield"}.`;
}

/** What one side does along the likeliest line, but for its plain fast moves. */
export function planOf(sides: Sides, side: number, events: readonly DuelEvent[]): string[] {
  const [own] = pairFor(sides, side);
  const mine = events.filter((event) => event.side === side).sort((x, y) => x.chosenOn - y.chosenOn);
  const fast = own.moves[0]?.name;
  const steps = mine.flatMap((event, place) => {
    const { kind, share, turn } = event;
    if (kind === "shield" || kind === "no-shield") return shieldSentence(event);
    if (kind === "charged" || ((kind === "fast" || kind === "wait") && isMixed(share)))
      return choiceSentence(own, event);
    const isPlainWait = (other?: DuelEvent): boolean => other?.kind === "wait" && !isMixed(other.share);
    if (kind !== "wait" || isPlainWait(mine[place - 1])) return [];
    const turns = [...mine.slice(place), undefined].findIndex((other) => !isPlainWait(other));
    return `On turn ${turn}, wait ${turns === 1 ? "a turn" : plural(turns, "turn")}.`;
  });
  if (!mine.some(({ kind }) => kind === "fast")) return steps.length > 0 ? steps : [`Use ${fast}.`];
  return [...steps, steps.length > 0 ? `At all other times, use ${fast}.` : `Use only ${fast}.`];
}

export function duelText(sides: Sides, chances: GoDuelChances): string {
  const { win, lose, draw, unresolved, gap, rating, meanTurns } = chances;
  const [own, foe] = [nameOf(sides, 0), nameOf(sides, 1)];
  const verdict =
    (win === 1 && `beats ${foe}`) ||
    (lose === 1 && `loses to ${foe}`) ||
    (draw === 1 && `draws with ${foe}`) ||
    `beats ${foe} ${formatWin(chances)} of the time`;
  const others = [
    draw >= noticeable && draw < 1 && `${formatChance(draw)} draws`,
    unresolved >= noticeable && `${formatChance(unresolved)} unresolved`,
    gap >= noticeable && `perfect play could move it by up to ${formatChance(gap)}`,
  ].filter(Boolean);
  const isSure = Number.isInteger(rating) && Number.isInteger(meanTurns);
  const end = `, with a ${isSure ? "" : "mean "}rating of ${Math.round(rating)}, in ${isSure ? "" : "about "}${plural(
    Math.round(meanTurns),
    "turn",
  )}`;
  return capitalised(
    `${own} ${verdict}${others.length > 0 ? ` (${others.join(", ")})` : ""}${meanTurns > 0 ? end : ""}.`,
  );
}
