import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatSigned } from "../../../lib/format.js";
import type { MemberState, Position } from "../../../lib/tuxemon/game/fight/types.js";
import type { GameProfile } from "../../../lib/tuxemon/game/types.js";
import type { TuxemonStat } from "../../../lib/tuxemon/types.js";
import { statNames } from "../../../lib/tuxemon/vocabulary.js";
import { type Side, sides } from "../../../link/monster.js";
import { readShare } from "../../../link/typed-number.js";
import { owners, sideNames } from "../../../link/words.js";
import { LabelledControl, Select } from "../../controls/fields.js";
import { Bar } from "../../parts/bar.js";
import { Emblem } from "../../parts/emblem.js";
import { useScenario } from "../../session/use-scenario.js";
import { spriteOf } from "../sprites.js";
import type { Fight } from "./fight.js";
import { corrected, reaching } from "./turns.js";

export function HpBar({ hp, full }: { hp: number; full: number }): JSX.Element {
  const share = hp / full;
  return <Bar parts={[[share, share > 0.5 ? "good" : share > 0.2 ? "warn" : "bad"]]} />;
}

export const EmblemOf = ({ profile }: { profile: GameProfile }): JSX.Element => (
  <Emblem types={profile.types} shape={Object.values(profile.shape)} sprite={spriteOf(profile)} />
);

interface Spot {
  side: Side;
  place: number;
}

function Correction({ fight, position, side, place }: Spot & { fight: Fight; position: Position }): JSX.Element {
  const { edit } = useScenario();
  const [isWrong, setWrong] = useState(false);
  const { name, stats } = fight.monsters[side][place] as GameProfile;
  const state = position[side].members[place] as MemberState;
  const correct = (next: MemberState): void => edit(reaching(fight, corrected(fight, side, place, next)));

  function enter(typed: string): void {
    const text = readShare(typed.trim().replace(/^0+\s*%$/, "0"), stats.hp);
    const fits = /^\d+$/.test(text) && Number(text) <= stats.hp;
    setWrong(!fits);
    if (fits) correct({ ...state, hp: Number(text) });
  }

  const owner = `${owners[side]} ${name}`;
  const problem = isWrong ? `must be from 0 to ${stats.hp}, or a percentage` : undefined;
  const share = Math.round((100 * state.hp) / stats.hp);
  return (
    <div class="fields correction">
      <LabelledControl label="HP left" {...{ owner, problem }}>
        {(control) => (
          <input
            {...control}
            key={state.hp}
            type="text"
            inputMode="numeric"
            autocomplete="off"
            defaultValue={String(state.hp)}
            onFocus={(event) => event.currentTarget.select()}
            onChange={(event) => enter(event.currentTarget.value)}
          />
        )}
      </LabelledControl>
      <LabelledControl label="Status" owner={owner}>
        {(control) => (
          <Select
            {...control}
            options={fight.dex.pickableStatuses.all}
            none="None"
            value={state.status ?? ""}
            onPick={(status) => correct({ ...state, status, statusTurns: undefined, isOwnStatus: undefined })}
          />
        )}
      </LabelledControl>
      <LabelledControl label={`Or match its bar: ${share}%`} owner={owner}>
        {(control) => (
          <input {...control} type="range" value={share} onChange={(event) => enter(`${event.currentTarget.value}%`)} />
        )}
      </LabelledControl>
    </div>
  );
}

function marksOf({ dex }: Fight, { status, stages = {}, types = [] }: MemberState): string {
  return [
    ...(status ? [dex.statuses.nameOf(status)] : []),
    ...types.map((type) => dex.types.nameOf(type)),
    ...Object.entries(stages).map(([stat, by]) => `${statNames[stat as TuxemonStat]}\u00a0${formatSigned(by)}`),
  ].join(", ");
}

/** Both monsters on the field, and the benches. A tap on any opens its HP and status, to put them right. */
export function Arena({ fight, position }: { fight: Fight; position: Position }): JSX.Element {
  const [opened, setOpened] = useState<Spot>();

  function monster(side: Side, place: number): JSX.Element {
    const profile = fight.monsters[side][place] as GameProfile;
    const state = position[side].members[place] as MemberState;
    const isOut = place === position[side].active;
    const isOpen = opened?.side === side && opened.place === place;
    const figures = [state.hp === 0 ? "Fainted" : `${state.hp} / ${profile.stats.hp} HP`, marksOf(fight, state)];
    return (
      <button
        key={place}
        type="button"
        class={isOut ? "fighter" : "benched"}
        data-fainted={state.hp === 0}
        aria-expanded={isOpen}
        onClick={() => setOpened(isOpen ? undefined : { side, place })}
      >
        <EmblemOf profile={profile} />
        <strong class={isOut ? undefined : "unseen"}>{profile.name}</strong>
        <HpBar hp={state.hp} full={profile.stats.hp} />
        <small class={isOut ? undefined : "unseen"}>{figures.filter(Boolean).join(" · ")}</small>
        {!isOut && <span class="unseen">on the bench</span>}
      </button>
    );
  }

  return (
    <>
      <div class="arena">
        {sides.map((side) => (
          <fieldset key={side} data-tone={side} aria-label={`${sideNames[side]}, in the fight`}>
            {monster(side, position[side].active)}
            {position[side].members.map((_, place) => place !== position[side].active && monster(side, place))}
          </fieldset>
        ))}
      </div>
      {opened && (
        <>
          <h3>{fight.monsters[opened.side][opened.place]?.name}, as your game shows it</h3>
          <Correction key={`${opened.side} ${opened.place}`} {...{ fight, position, ...opened }} />
        </>
      )}
    </>
  );
}
