import type { Command } from "#core/tuxemon";
import type { Choice } from "../duel.js";
import type { Named } from "../names.js";
import type { KnownMove } from "../policy.js";

/** Puts the core's commands into words, under both rule sets. */

export interface Chooser {
  /** What each member is called. */
  names: readonly string[];
  /** Those of the member on the field. */
  moves: readonly KnownMove[];
  /** Why a monster would be sent in now. */
  occasion: "switch" | "replacement" | "lead";
  bag?: readonly (Named & { isBall: boolean })[];
}

/** The species of each, numbered where a party has it twice. */
export function memberNames(species: readonly string[]): string[] {
  const among = (name: string, some: readonly string[]): number => some.filter((each) => each === name).length;
  return species.map((name, at) =>
    among(name, species) > 1 ? `${name} ${among(name, species.slice(0, at + 1))}` : name,
  );
}

const sendings = { switch: "Switch to", replacement: "Send in", lead: "Lead with" };

export function choiceOf({ kind, place, member }: Command, { names, moves, occasion, bag }: Chooser): Choice {
  const [who = "", move = "", item] = [names[member], moves[place]?.name, bag?.[place]];
  if (kind === "technique") return { kind: "move", name: move, id: `move.${place}`, text: `Use ${move}` };
  if (kind === "fallback") return { kind: "move", name: "Struggle", id: "struggle", text: "Use Struggle" };
  if (kind === "sendIn")
    return { kind: "switch", name: who, member, id: `switch.${member}`, text: `${sendings[occasion]} ${who}` };
  if (kind === "wait" || !item) return { kind: "wait", name: "Wait", id: "wait", text: "Let the turn pass" };
  const { name, slug, isBall } = item;
  if (isBall) return { kind, name, id: slug, text: `Throw the ${name}` };
  return { kind, name, member, id: `${slug}.${member}`, text: `Give ${who} the ${name}` };
}
