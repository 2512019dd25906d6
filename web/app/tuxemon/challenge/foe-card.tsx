import type { JSX } from "preact";
import { formatRange } from "../../../lib/format.js";
import type { GameProfile } from "../../../lib/tuxemon/game/types.js";
import { worldOf } from "../../../lib/tuxemon/world/dex.js";
import type { WorldPlace } from "../../../lib/tuxemon/world/types.js";
import { type Changes, isUnder, picked } from "../../../link/scenario.js";
import { filling } from "../../../link/tuxemon/challenge-party.js";
import type { GameLink } from "../../../link/tuxemon/game.js";
import { Field, Select } from "../../controls/fields.js";
import { useKept, useScenario } from "../../session/use-scenario.js";
import type { GameKit } from "../game/kit.js";
import { Goals } from "./bag-card.js";
import type { Fight } from "./fight.js";
import { MonsterRow } from "./monster-row.js";
import { TrainerFields } from "./trainer-fields.js";

type Encounter = WorldPlace["encounters"][number];

/** At its highest level, and at an hour when it is about. */
const meeting = (link: GameLink, { species, maxLevel, time }: Encounter): Changes => ({
  ...filling(link, "wild", { species, build: { level: String(maxLevel) } }),
  "field.hour": time === "night" ? "22" : undefined,
});

const visiting = (link: GameLink, place: WorldPlace | undefined): Changes => ({
  route: place?.slug,
  ...(place?.encounters[0] && meeting(link, place.encounters[0])),
});

const routesOf = ({ dex }: Fight): WorldPlace[] =>
  worldOf(dex).places.all.filter((place) => place.encounters.length > 0);

function WildFields({ kit, fight }: { kit: GameKit; fight: Fight }): JSX.Element {
  const { scenario, edit } = useScenario();
  const { places, species } = worldOf(fight.dex);
  const place = places.find(scenario.route ?? "");
  const wild = fight.monsters.b[0] as GameProfile;
  const hour = fight.input.field?.hour ?? 12;
  const rows = new Map(
    place?.encounters.map((row) => [[row.species, row.minLevel, row.maxLevel, row.time].join(), row]),
  );
  const isMet = ({ species: slug, minLevel, maxLevel, time }: Encounter): boolean =>
    species.nameOf(slug) === wild.name &&
    wild.level >= minLevel &&
    wild.level <= maxLevel &&
    time !== (hour >= 6 && hour < 18 ? "night" : "day");
  return (
    <>
      <Field name="route" label="Place">
        {(control) => (
          <Select
            {...control}
            options={routesOf(fight)}
            none="Anywhere"
            value={place?.slug ?? ""}
            onPick={(slug) => edit(visiting(kit.link, places.find(slug ?? "")))}
          />
        )}
      </Field>
      {rows.size > 0 && (
        <fieldset class="moves" aria-label={`Wild monsters of ${place?.name}`}>
          {[...rows].map(([key, row]) => (
            <button
              key={key}
              type="button"
              data-type={species.find(row.species)?.types[0]}
              aria-pressed={isMet(row)}
              onClick={() => edit(meeting(kit.link, row))}
            >
              {species.nameOf(row.species)}{" "}
              <small>
                Lv {formatRange(row.minLevel, row.maxLevel)}
                {row.time && `, by ${row.time}`}
              </small>
            </button>
          ))}
        </fieldset>
      )}
      <MonsterRow kit={kit} slot="wild" owner="Wild" profile={wild} />
    </>
  );
}

export function FoeCard({ kit, fight }: { kit: GameKit; fight: Fight }): JSX.Element {
  const { scenario, edit } = useScenario();
  const { trainer } = fight;
  const { link } = kit;
  /** The other kind of foe, as it was left. */
  const [other, setOther] = useKept<Changes>("foe", {});

  function turnTo(isWild: boolean): void {
    if (isWild === !trainer) return;
    const routes = routesOf(fight);
    const { trainers, places } = worldOf(fight.dex);
    const route = routes.find(({ slug }) => slug === trainer?.place.slug) ?? routes[0];
    const first = places.find(scenario.route ?? "")?.trainers[0] ?? trainers.all[0]?.slug;
    const fresh = isWild ? { wild: link.defaults.b, ...visiting(link, route) } : { trainer: first };
    const none = { ...filling(link, "wild"), trainer: undefined, route: undefined, "field.hour": undefined };
    setOther(picked(scenario, (key) => (trainer ? key === "trainer" : isUnder(key, "wild", "route", "field.hour"))));
    edit({ ...none, ...((isWild ? "wild" : "trainer") in other ? other : fresh) });
  }

  return (
    <section class="card" data-tone="b" aria-label="Foe">
      <fieldset class="segments" aria-label="Kind of foe">
        <button type="button" aria-pressed={Boolean(trainer)} onClick={() => turnTo(false)}>
          A trainer
        </button>
        <button type="button" aria-pressed={!trainer} onClick={() => turnTo(true)}>
          A wild monster
        </button>
      </fieldset>
      {trainer ? <TrainerFields {...{ kit, fight, trainer }} /> : <WildFields {...{ kit, fight }} />}
      <Goals fight={fight} />
    </section>
  );
}
