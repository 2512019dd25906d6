import type { ComponentChildren, JSX } from "preact";
import type { Profile } from "../../lib/battle.js";
import { isCustom, type Side } from "../../link/monster.js";
import { isUnder, splitList } from "../../link/scenario.js";
import { conditionsOf, owners } from "../../link/words.js";
import { Field } from "../controls/fields.js";
import { Fold } from "../controls/panels.js";
import { Picker } from "../parts/picker.js";
import { useScenario } from "../session/use-scenario.js";
import type { Kit, SideProps } from "./kit.js";
import { SideCard } from "./side-card.js";

interface Props {
  kit: Kit;
  side: Side;
  /** For a view that reads only some of the folded fields. */
  detailsTitle?: string;
  children?: ComponentChildren;
}

const noMove = { slug: "", name: "None" };
const slots = [0, 1, 2, 3];

export function MoveSlots({
  kit,
  side,
  owner,
  profile,
}: SideProps<string> & { kit: Kit; profile: Profile }): JSX.Element {
  const { scenario, text, set } = useScenario();
  const { moves } = kit.link.rules(scenario).dex;
  const key = `${side}.moves`;
  const known = (text(key) ? splitList(text(key)) : profile.moves).map((name) => moves.find(name)?.slug ?? name);
  const pick = (slot: number, slug: string): void => {
    const picked = slots.map((each) => (each === slot ? slug : known[each]));
    set(key, picked.filter(Boolean).join() || undefined);
  };
  return (
    <div class="fields">
      {slots.map((slot) => (
        <Field key={slot} name={`${key}.${slot}`} label={`${kit.moveWord} ${slot + 1}`} owner={owner}>
          {(control) => (
            <Picker
              {...control}
              options={[noMove, ...moves.all]}
              shown={known[slot] ? moves.nameOf(known[slot]) : ""}
              placeholder="None"
              onPick={(slug) => pick(slot, slug)}
            />
          )}
        </Field>
      ))}
    </div>
  );
}

/** One monster's inputs: species and level in sight, the rest folded. */
export function MonsterCard({ kit, side, detailsTitle = kit.detailsTitle, children }: Props): JSX.Element {
  const { scenario, problems, reads, text } = useScenario();
  const { link } = kit;
  const profile = link.profile(scenario, side);
  const { hp, stats } = profile;
  const takenType = kit.takenType?.(scenario, side);
  const types = takenType ? [takenType] : profile.types;
  const props = { side, owner: owners[side] };
  const inSight = ["level", "move", ...Object.keys(link.monsterKeys.species), ...(kit.inSight?.keys ?? [])].map(
    (key) => `${side}.${key}`,
  );
  const isFolded = (key = ""): boolean => key.startsWith(`${side}.`) && !isUnder(key, ...inSight);
  const folded = conditionsOf(link, scenario).filter(({ keys }) => isFolded(keys[0]));

  return (
    <SideCard
      {...{ side, types }}
      species={link.rules(scenario).dex.species}
      shape={kit.shapeOf(profile)}
      sprite={kit.spriteOf?.(profile)}
      fact={`${hp < (stats.hp ?? 0) ? `${hp} / ${stats.hp}` : hp} HP`}
    >
      {isCustom(text(side)) && <kit.InventedSpeciesFields {...props} />}
      {children}
      {kit.inSight && <kit.inSight.Fields {...props} />}
      <Fold
        title={detailsTitle}
        summary={folded.map((condition) => condition.text).join(" · ")}
        isNeeded={[...problems.keys()].some(isFolded)}
      >
        <kit.MonsterFields {...props} />
        {reads(`${side}.moves`) && <MoveSlots {...{ kit, profile, ...props }} />}
      </Fold>
    </SideCard>
  );
}
