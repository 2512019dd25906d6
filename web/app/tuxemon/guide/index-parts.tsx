import type { JSX } from "preact";
import { plural } from "../../../lib/format.js";
import { nameKey, search, titleCase } from "../../../lib/names.js";
import { refTo } from "../../../lib/tuxemon/guide/refs.js";
import type { GuideKind, GuideMatch } from "../../../lib/tuxemon/guide/types.js";
import type { WorldDex, WorldPlace } from "../../../lib/tuxemon/world/types.js";
import { InputField } from "../../controls/fields.js";
import { useScenario } from "../../session/use-scenario.js";
import { Name } from "./links.js";
import { facts, levelsText, Row, Rows } from "./parts.js";

/** What the index's search finds of other kinds than the list in sight. */
export function AlsoFound({ index, besides }: { index: GuideMatch[]; besides: GuideKind }): JSX.Element | null {
  const typed = useScenario().text("search");
  const found = nameKey(typed) ? search(index, typed).filter(({ kind }) => kind !== besides) : [];
  if (found.length === 0) return null;
  return (
    <section class="stack" aria-label="Elsewhere in the guide">
      <h2>Elsewhere in the guide</h2>
      <Rows id={`also ${typed}`} most={4}>
        {found.map((match) => (
          <Row key={`${match.kind} ${match.slug}`}>
            <Name of={match} /> <small>{facts(titleCase(match.kind), match.detail)}</small>
          </Row>
        ))}
      </Rows>
    </section>
  );
}

function summaryOf({ campaign, encounters, trainers }: WorldPlace): string {
  const species = new Set(encounters.map((row) => row.species)).size;
  const fights = trainers.length;
  return facts(titleCase(campaign), species > 0 && `${species} wild`, fights > 0 && plural(fights, "fight"));
}

function wildLevels({ encounters }: WorldPlace): string | false {
  const levels = encounters.flatMap(({ minLevel, maxLevel }) => [minLevel, maxLevel]);
  return levels.length > 0 && levelsText(Math.min(...levels), Math.max(...levels));
}

/** In story order. */
export function PlaceList({ world, index }: { world: WorldDex; index: GuideMatch[] }): JSX.Element {
  const { all } = world.places;
  const found = search(all, useScenario().text("search"));
  return (
    <>
      <InputField name="search" label="Search" takes="search" />
      <p class="hint" role="status">
        {found.length} of {all.length} places, with the levels of their wild species
      </p>
      <Rows id="places" most={40}>
        {found.map((place) => (
          <Row key={place.slug} figure={wildLevels(place)} detail={summaryOf(place)}>
            <Name of={refTo("place", place)} />
          </Row>
        ))}
      </Rows>
      <AlsoFound index={index} besides="place" />
    </>
  );
}
