import type { JSX } from "preact";
import type { GoProfile } from "../../lib/go/types.js";
import { formatIvs, formatStat } from "../../lib/go/words.js";
import type { GoLink } from "../../link/go/format.js";
import { Notes } from "../controls/panels.js";
import { useAnswer, useScenario } from "../session/use-scenario.js";
import { CardAnswer, CardHead, type CardProps } from "../views/cards/parts.js";
import { StatRows } from "../views/cards/stat-rows.js";
import { DamageAnswer } from "./damage-answer.js";
import type { ViewProps } from "./fields.js";
import { standingKeys, standings } from "./league-caps.js";

type Props = CardProps & ViewProps;

const useProfile = (link: GoLink): GoProfile =>
  useAnswer((scenario) => link.rules.profile(link.monster(scenario, "a")));

export function Head({ link, sprites, hasLevel = true }: Props & { hasLevel?: boolean }): JSX.Element {
  const slug = link.rules.dex.species.find(useScenario().scenario.a ?? "")?.slug;
  const { name, types, baseStats } = useProfile(link);
  return (
    <CardHead
      levelKey={hasLevel ? "a.level" : undefined}
      shape={Object.values(baseStats)}
      {...{ name, types, slug, sprites }}
    />
  );
}

function CpFigure({ profile }: { profile: GoProfile }): JSX.Element {
  return (
    <p class="answer-figure">
      <span>
        <strong>{profile.stats.cp}</strong> CP
      </span>{" "}
      <span>IVs {formatIvs(profile.ivs)}</span>
    </p>
  );
}

export function StatsCard(props: Props): JSX.Element {
  const profile = useProfile(props.link);
  const { attack, defense, hp } = profile.stats;
  const top = Math.max(attack, defense, hp);
  const rows = [
    { name: "Attack", figure: formatStat(attack), share: attack / top },
    { name: "Defense", figure: formatStat(defense), share: defense / top },
    { name: "HP", figure: hp, share: hp / top },
  ];
  return (
    <>
      <Head {...props} />
      <CardAnswer>
        <CpFigure profile={profile} />
        <StatRows rows={rows} />
      </CardAnswer>
      <Notes notes={profile.notes} />
    </>
  );
}

export function CapsCard(props: Props): JSX.Element {
  const profile = useProfile(props.link);
  const leagues = useAnswer((scenario) => standings(props.link, scenario), standingKeys);
  const rows = leagues.map(({ name, level, cp, levelCap }) => ({
    name,
    figure: level === null ? "Over the cap" : `Lv ${level}, ${cp} CP`,
    share: (level ?? 0) / levelCap,
    tone: profile.level > (level ?? 0) ? ("warn" as const) : undefined,
  }));
  return (
    <>
      <Head {...props} />
      <CardAnswer>
        <CpFigure profile={profile} />
        <p class="hint">Its best level in each league, up to {leagues[0]?.levelCap}</p>
        <StatRows rows={rows} />
      </CardAnswer>
      <Notes notes={profile.notes} />
    </>
  );
}

export function DamageCard(props: Props): JSX.Element {
  const { link } = props;
  const { result, attacker, defender, isFoes, isTrainerBattle } = useAnswer((scenario) => {
    const input = link.attack(scenario);
    const isTrainerBattle = input.field?.trainerBattle;
    const [attacker, defender] = [link.rules.profile(input.attacker), link.rules.profile(input.defender)];
    const isFoes = link.attacker(scenario) === "b";
    return { result: link.rules.attack(input), attacker, defender, isFoes, isTrainerBattle };
  });
  const { level } = attacker;
  const title = isFoes
    ? `Lv ${level} ${attacker.name}’s ${result.move.name} on ${defender.name}`
    : `${result.move.name} on Lv ${defender.level} ${defender.name}`;
  return (
    <>
      <Head {...props} />
      <CardAnswer>
        <DamageAnswer {...{ result, level, title, isTrainerBattle }} />
      </CardAnswer>
      <Notes notes={result.notes} />
    </>
  );
}
