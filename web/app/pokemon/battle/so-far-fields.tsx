import type { JSX } from "preact";
import { statNames, statuses, teraTypes } from "../../../lib/pokemon/vocabulary.js";
import { among } from "../../../lib/pokemon/words/notes.js";
import { attackerOf } from "../../../link/monster.js";
import { choices, InputField, SelectField } from "../../controls/fields.js";
import { useScenario } from "../../session/use-scenario.js";
import type { LinkedSideProps } from "./set-fields.js";

const isSetOff = among(`analytic dauntlessshield deltastream desolateland drizzle drought electricsurge electromorphosis
  flashfire grassysurge hadronengine imposter intimidate intrepidsword minus mistysurge orichalcumpulse plus
  primordialsea psychicsurge sandstream slowstart snowwarning stakeout teraformzero unburden`);
const boostsAStat = among("protosynthesis quarkdrive");
const countsFainted = among("lastrespects supremeoverlord");
const countsHits = among("ragefist");
const readsHappiness = among("frustration return");
const growsInARow = among("echoedvoice furycutter");

const yesOrNo = choices({ true: "Yes", false: "No" });
const { hp: _, ...boostable } = statNames;
const boosts = choices({ auto: "Its best, if set off", ...boostable });

/** The switches for the battle so far. Each shows only if it is set, or if the monster has something that reads it. */
export function SoFarFields({ link, side, owner }: LinkedSideProps): JSX.Element {
  const { scenario, text } = useScenario();
  const rules = link.rules(scenario);
  const { ability, item, moves } = rules.profile(link.monster(scenario, side));
  const tried = attackerOf(scenario) === side ? [scenario.move ?? ""] : [];
  const moveRules = [...moves, ...tried].map((move) => rules.dex.moves.find(move)?.rule);

  const field = (key: string, label: string) => ({ name: `${side}.${key}`, label, owner });
  const shows = (key: string, matters: boolean): boolean => matters || `${side}.${key}` in scenario;
  const count = (key: string, label: string, matters: boolean): JSX.Element | false =>
    shows(key, matters) && <InputField {...field(key, label)} placeholder="0" />;
  return (
    <>
      {shows("abilityOn", isSetOff(ability)) && (
        <SelectField {...field("abilityOn", "Ability on")} none="Default" options={yesOrNo} />
      )}
      {shows("boostedStat", boostsAStat(ability)) && (
        <SelectField {...field("boostedStat", "Boosted stat")} none="None" options={boosts} />
      )}
      {count("alliesFainted", "Allies fainted", [ability, ...moveRules].some(countsFainted))}
      {count("timesHit", "Times hit", moveRules.some(countsHits))}
      {shows("happiness", moveRules.some(readsHappiness)) && (
        <InputField {...field("happiness", "Happiness")} placeholder="Best of 0–255" />
      )}
      {count("usesInARow", "Uses in a row so far", item === "Metronome" || moveRules.some(growsInARow))}
      {count("poisonedTurns", "Turns poisoned", statuses.find(text(`${side}.status`))?.slug === "bad-poison")}
      {shows("stellarBoost", teraTypes.find(text(`${side}.tera`))?.slug === "stellar") && (
        <SelectField {...field("stellarBoost", "Stellar boost")} none="Spent" options={choices({ true: "Unspent" })} />
      )}
    </>
  );
}
