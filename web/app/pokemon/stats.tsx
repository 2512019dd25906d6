import type { JSX } from "preact";
import { statNames, stats } from "../../lib/pokemon/vocabulary.js";
import { Panel } from "../controls/panels.js";
import { useAnswer, useScenario } from "../session/use-scenario.js";
import { Breakdown } from "../views/stats/breakdown.js";
import { StatsView } from "../views/stats/view.js";
import type { PokemonKit } from "./kit.js";

const byEvs =
  "A stat is (2 × base + IV + EV ÷ 4) × level ÷ 100 + 5, times its nature. HP adds level + 10 in place of the 5." +
  " Each step rounds down.";
const byDvs =
  "A stat is (2 × (base + DV) + EV ÷ 4) × level ÷ 100 + 5, and a DV is half of its IV. HP adds level + 10 in place of" +
  " the 5, and its DV is made of the last bits of the others. Sp. Def takes the DV and EVs of Sp. Atk.";
const byPoints =
  "At level 50, a stat is base + stat points + 20, times its nature and rounded down. HP adds 75 in place of the 20.";

export function PokemonStatsView({ kit }: { kit: PokemonKit }): JSX.Element {
  const { profile, worked } = useAnswer((scenario) => {
    const [rules, monster] = [kit.link.rules(scenario), kit.link.monster(scenario, "a")];
    return { profile: rules.profile(monster), worked: rules.stats({ ...monster, stats: undefined, hp: undefined }) };
  });
  const { loadedAs, generation } = kit.link.rules(useScenario().scenario).dex;
  const [hasPoints, hasDvs] = [loadedAs === "champions", generation <= 2];
  const { name, raised, lowered } = profile.nature;
  const nature = Object.fromEntries(
    stats.map((stat) => [stat, stat === raised ? "+10%" : stat === lowered ? "−10%" : "–"]),
  );
  const isPinned = stats.some((stat) => worked[stat] !== profile.stats[stat]);
  const rows = [
    { label: "Base", values: profile.baseStats },
    ...(hasPoints
      ? []
      : [{ label: "IV", values: { ...profile.ivs, ...(hasDvs && { hp: "–", spd: profile.ivs.spa }) } }]),
    { label: hasPoints ? "Points" : "EV", values: { ...profile.evs, ...(hasDvs && { spd: profile.evs.spa }) } },
    ...(hasDvs ? [] : [{ label: raised ? name : "Nature", values: nature }]),
    { label: `Lv ${profile.level}`, values: worked, isResult: true },
    ...(isPinned ? [{ label: "Pinned", values: profile.stats, isResult: true }] : []),
  ];
  const breakdown = (
    <Panel title={`Where ${profile.name}’s stats come from`}>
      <Breakdown statNames={statNames} rows={rows} />
      <p class="hint">{hasPoints ? byPoints : hasDvs ? byDvs : byEvs}</p>
    </Panel>
  );
  return <StatsView kit={kit} before={breakdown} detailsTitle={hasPoints ? "Stat points" : "EVs, IVs"} />;
}
