import type { JSX } from "preact";
import type { Named } from "../../../lib/names.js";
import { usefulKinds } from "../../../lib/tuxemon/game/fight/bag.js";
import { bagForFight } from "../../../lib/tuxemon/save/next-fights.js";
import { goalNames } from "../../../link/tuxemon/challenge.js";
import { hasBall, mostOfAnItem, writtenBag } from "../../../link/tuxemon/challenge-bag.js";
import { choices, LabelledControl } from "../../controls/fields.js";
import { Picker } from "../../parts/picker.js";
import { useScenario, useSession } from "../../session/use-scenario.js";
import type { GameKit } from "../game/kit.js";
import { useStoredSave } from "../party/stored-save.js";
import type { Fight } from "./fight.js";

export function BagCard({ kit, fight: { dex, input } }: { kit: GameKit; fight: Fight }): JSX.Element {
  const { scenario, edit } = useScenario();
  const { save } = useStoredSave(kit.link.rules(scenario));
  const ofSave = save && writtenBag(bagForFight(save, Boolean(input.wild)));
  const { bag = {}, position } = input;
  const items = usefulKinds.flatMap((kind) => dex.items.all.filter((item) => item.kind === kind));
  const offered: Named[] = input.wild ? [...dex.balls.all, ...items] : items;
  const stock = (slug: string, count: number): void => edit({ bag: writtenBag({ ...bag, [slug]: count }) });
  return (
    <section class="card" data-tone="a" aria-label="Your bag">
      <h2 class="side-title">Your bag</h2>
      {Object.entries(bag).map(([slug, count]) => {
        const name = dex.balls.find(slug)?.name ?? dex.items.nameOf(slug);
        const used = count - (position?.bag?.[slug] ?? count);
        return (
          <div key={slug} class="stepper">
            <span>
              {name} {used > 0 && <small>{used} used</small>}
            </span>
            <button type="button" aria-label={`One ${name} fewer`} onClick={() => stock(slug, count - 1)}>
              −
            </button>
            <strong>{count}</strong>
            <button
              type="button"
              aria-label={`One more ${name}`}
              disabled={count >= mostOfAnItem}
              onClick={() => stock(slug, count + 1)}
            >
              +
            </button>
          </div>
        );
      })}
      <LabelledControl label="Add item">
        {(control) => (
          <Picker
            {...control}
            options={offered.filter(({ slug }) => !(slug in bag)).map(({ slug, name }) => ({ slug, name }))}
            shown=""
            placeholder={input.wild ? "Ball, potion, boost or berry" : "Potion, boost or berry"}
            onPick={(slug) => stock(slug, 1)}
          />
        )}
      </LabelledControl>
      {ofSave && ofSave !== writtenBag(bag) && (
        <button type="button" class="quiet start" onClick={() => edit({ bag: ofSave })}>
          Use my save’s bag
        </button>
      )}
    </section>
  );
}

export function Goals({ fight: { dex, input } }: { fight: Fight }): JSX.Element {
  const { edit, news } = useSession();
  const { bag = {} } = input;
  function pick(goal: string): void {
    const ball = goal === "catch" && !hasBall(dex, bag) && (dex.balls.find("tuxeball") ?? dex.balls.all[0]);
    edit({ goal, ...(ball && { bag: writtenBag({ ...bag, [ball.slug]: 1 }) }) });
    if (ball) news.value = [...news.value, `Your bag had no ball, so it now has one ${ball.name}`];
  }
  return (
    <fieldset class="segments" name="goal" aria-label="Goal">
      {choices(goalNames)
        .filter(({ slug }) => slug !== "catch" || input.wild)
        .map(({ slug, name }) => (
          <button key={slug} type="button" aria-pressed={slug === input.goal} onClick={() => pick(slug)}>
            {name}
          </button>
        ))}
    </fieldset>
  );
}
