import { Dex } from "@pkmn/sim";
import { load } from "../../../../web/lib/index.js";
import { loadCore } from "../../../../web/lib/pokemon/core.js";
import { differenceOf, entrantsOf, notesOn, ourReplay, theirReplay } from "./replay.js";
import { stagingsOf } from "./stagings.js";

export const kinds = ["abilities", "items", "moves"];

/** What has handlers but cannot act when there are two monsters, nobody switches and the first fall ends it. */
const cannotAct = new Set(
  Object.values({
    "needs an ally": `afteryou allyswitch aromaticmist assist battery coaching commander costar curiousmedicine
      dragoncheer followme friendguard healer helpinghand holdhands hospitality minus plus powerofalchemy
      powerspot propellertail quash ragepowder receiver spotlight stalwart symbiosis telepathy`,
    "needs a switch": `arenatrap batonpass block ejectbutton ejectpack emergencyexit fairylock healingwish illusion
      lunardance magnetpull meanlook naturalcure redcard regenerator revivalblessing roar shadowtag shedshell shedtail
      spiderweb spikes stakeout stealthrock stickyweb suctioncups teleport toxicdebris toxicspikes whirlwind wimpout zerotohero`,
    "acts after a fall": "aftermath beastboost chillingneigh destinybond grimneigh grudge innardsout moxie soulheart",
    "only shows something": "anticipation celebrate forewarn frisk happyhour splash",
  }).flatMap((ids) => ids.split(/\s+/)),
);

const hasHandlers = (effect) => Object.values(effect).some((value) => typeof value === "function");

/** A Mega Stone or a Z-Crystal acts only by a choice that is an input of its own here. */
const isByChoice = (effect) => effect.megaStone || effect.zMove === true || typeof effect.zMove === "string";

export const legalIn = (generation, kind) =>
  Dex.forGen(generation)
    [kind].all()
    .filter(
      (effect) =>
        !effect.isNonstandard && !effect.isZ && !effect.isMax && !effect.realMove && effect.id !== "noability",
    );

/** Hail stands in for snow before generation 9. */
function inGeneration(generation, staging) {
  if (generation === 9) return staging;
  return JSON.parse(JSON.stringify(staging).replace('"snow"', '"hail"').replaceAll("Snowscape", "Hail"));
}

/** HP is staged for Mew's 341, and scaled for another species. */
function atItsHp(rules, side) {
  if (!side.hp || side.species === "Mew" || !rules.dex.species.find(side.species)) return side;
  return { ...side, hp: Math.ceil((side.hp / 341) * rules.stats({ species: side.species }).hp) };
}

/**
 * Returns a function that classes one entry:
 * - `named`: a duel says that it is not modelled.
 * - `differs`: it is not named, and a staging differs.
 * - `agrees`: it changes some staging in the simulator, and all agree.
 * - `idle`: it changes none, and by the rules above it cannot.
 * - `unproven`: all agree, but it changes none though it might.
 */
export async function judgeOf(generation) {
  const [rules, core] = [await load("pokemon", { generation }), await loadCore()];
  const dex = Dex.forGen(generation);
  const controls = new Map();
  const fit = (staging) =>
    inGeneration(generation, { ...staging, a: atItsHp(rules, staging.a), b: atItsHp(rules, staging.b) });
  function changes(control, theirs) {
    const key = JSON.stringify(control);
    if (!controls.has(key)) controls.set(key, theirReplay(generation, control));
    const [before, after] = [controls.get(key), theirs].map((seen) =>
      JSON.stringify(seen ?? {}).replaceAll(" item", ""),
    );
    return before !== after;
  }

  return (kind, effect) => {
    if (kind === "items" && isByChoice(effect)) return { verdict: "idle" };
    let matters = false;
    for (const each of stagingsOf(dex, kind, effect)) {
      const staged = fit(each.staged);
      const entrants = entrantsOf(rules, staged);
      if (!entrants) continue;
      const isAdmitted = (note) => note.includes(effect.name) && /not modelled|does not change/i.test(note);
      if (notesOn(entrants, generation).some(isAdmitted))
        return { verdict: cannotAct.has(effect.id) ? "idle" : "named" };
      const theirs = theirReplay(generation, staged);
      if (!theirs) continue;
      if (cannotAct.has(effect.id)) theirs.chances = [];
      const difference = differenceOf(theirs, ourReplay(core, generation, staged, entrants));
      if (difference) return { verdict: "differs", difference, staged };
      matters ||= changes(fit(each.control), theirs);
    }
    if (matters) return { verdict: "agrees" };
    return { verdict: cannotAct.has(effect.id) || (kind !== "moves" && !hasHandlers(effect)) ? "idle" : "unproven" };
  };
}
