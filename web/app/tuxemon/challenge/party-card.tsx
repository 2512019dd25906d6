import type { JSX } from "preact";
import type { GameMonster, GameProfile } from "../../../lib/tuxemon/game/types.js";
import { type MonsterValue, monsterOn } from "../../../link/monster.js";
import { fielding, filledSlots, partyOf, partySlots } from "../../../link/tuxemon/challenge-party.js";
import { LabelledControl, SelectField } from "../../controls/fields.js";
import { Icon } from "../../parts/icon.js";
import { Picker } from "../../parts/picker.js";
import { useSavedMembers } from "../../saved/team-view.js";
import { useScenario } from "../../session/use-scenario.js";
import type { GameKit } from "../game/kit.js";
import { useStoredSave } from "../party/stored-save.js";
import { valueOfMember } from "./entering.js";
import type { Fight } from "./fight.js";
import { MonsterRow } from "./monster-row.js";

/** What the card needs of a fight. A place's page has a party without one. */
type Lineup = Pick<Fight, "dex"> & { monsters: Pick<Fight["monsters"], "a">; input: Pick<Fight["input"], "position"> };

export function PartyCard({ kit, fight }: { kit: GameKit; fight: Lineup }): JSX.Element {
  const { scenario, whole, edit } = useScenario();
  const { link } = kit;
  const { save } = useStoredSave(link.rules(scenario));
  const [slots, party] = [filledSlots(scenario), partyOf(link, scenario)];
  const profiles = fight.monsters.a;
  const field = (members: readonly MonsterValue[]): void => edit(fielding(link, members));

  const ofSave = (save?.party ?? []).flatMap((entry) => ("problem" in entry ? [] : entry));
  const boxed = [...(save?.boxes ?? []).flatMap(({ monsters }) => monsters), ...(save?.daycare ?? [])].flatMap(
    (entry) => ("problem" in entry ? [] : entry),
  );
  const you = monsterOn(link, whole, "a");
  const own = [
    ...useSavedMembers().map(({ name, monster }) => ({ name: `${name} (saved)`, monster: monster as GameMonster })),
    ...[...ofSave, ...boxed].map((entry) => ({ ...entry, name: `${entry.nickname} (your save)` })),
  ];
  const options = [...own.map(({ name }, at) => ({ slug: ` ${at}`, name })), ...fight.dex.species.all];

  function add(slug: string): void {
    const member = slug.startsWith(" ") ? own[Number(slug)] : undefined;
    const level = profiles.length > 0 ? String(Math.max(...profiles.map((profile) => profile.level))) : undefined;
    field([...party, member ? valueOfMember(link, member) : { species: slug, build: { level } }]);
  }

  const hasRoom = party.length < partySlots.length;
  const leads = slots.flatMap((slot, at) =>
    profiles[at]?.hp ? { slug: slot.replace("party", ""), name: profiles[at].name } : [],
  );
  const moved = (from: number, to: number): MonsterValue[] =>
    party.toSpliced(from, 1).toSpliced(to, 0, party[from] as MonsterValue);

  return (
    <section class="card" data-tone="a" aria-label="Your party">
      <h2 class="side-title">Your party</h2>
      {slots.map((slot, at) => (
        <MonsterRow key={slot} {...{ kit, slot }} owner={`Member ${at + 1}`} profile={profiles[at] as GameProfile}>
          <div class="buttons">
            <button type="button" disabled={at === 0} onClick={() => field(moved(at, at - 1))}>
              Up
            </button>
            <button type="button" disabled={at === party.length - 1} onClick={() => field(moved(at, at + 1))}>
              Down
            </button>
            <button type="button" disabled={party.length === 1} onClick={() => field(party.toSpliced(at, 1))}>
              Remove
            </button>
          </div>
        </MonsterRow>
      ))}
      <div class="fields">
        {hasRoom && (
          <LabelledControl label="Add a monster">
            {(control) => <Picker {...control} options={options} shown="" placeholder="Name" onPick={add} />}
          </LabelledControl>
        )}
        {leads.length > 1 && !fight.input.position && (
          <SelectField name="lead" label="Lead" none="The best" options={leads} />
        )}
      </div>
      <div class="buttons sources">
        {ofSave.length > 0 ? (
          <button
            type="button"
            class="primary"
            onClick={() => field(ofSave.map((entry) => valueOfMember(link, entry)))}
          >
            Use my save’s party
          </button>
        ) : (
          <button type="button" class="quiet" onClick={() => edit({ view: "party" })}>
            Load a save
          </button>
        )}
        {hasRoom && (
          <button type="button" class="quiet" onClick={() => field([...party, you])}>
            <Icon name="add" />
            <span class="unseen">Add </span>Your {fight.dex.species.nameOf(you.species)}
          </button>
        )}
      </div>
    </section>
  );
}
