import { longestName, titleCase } from "../../../names.js";
import type { PlaceRecord } from "../../world/records.js";
import * as read from "../fields.js";
import { limits, OverLimit, overLimit } from "../limits.js";
import { modFindings } from "../remarks.js";
import { unlessSkipped, type WorldContext } from "./context.js";
import { isBattle, type MapEvent, type MapFile, withVerb } from "./events.js";

/** A place with all the events that run there. One without a map holds those that a whole campaign shares. */
export interface Scene {
  place: PlaceRecord;
  events: MapEvent[];
}

export const withoutCampaign = (slug: string, campaign: string): string =>
  slug.startsWith(`${campaign}_`) ? slug.slice(campaign.length + 1) : slug;

export const nameFromSlug = (slug: string, campaign: string): string =>
  (titleCase(withoutCampaign(slug, campaign)).trim() || slug).slice(0, longestName);

/** The campaign of whatever names none. */
export const noCampaign = "other";

function placeOf(file: string, { properties }: MapFile, { base, names }: WorldContext): PlaceRecord {
  const map = read.slug(file);
  const campaign = read.slug(properties.get("scenario") || noCampaign);
  const ours = base.places.find((place) => place.map === map);
  return read.given({
    slug: ours?.slug ?? `${campaign}_${withoutCampaign(map, campaign)}`,
    name: names.get(properties.get("slug") ?? map) ?? ours?.name ?? nameFromSlug(map, campaign),
    campaign,
    map,
    order: ours?.campaign === campaign ? ours.order : undefined,
    indoors: /^(true|yes|1)$/.test(properties.get("inside") ?? ""),
  });
}

/** @param scripts The events of each YAML file, by its name. */
export function scenesOf(
  maps: ReadonlyMap<string, MapFile>,
  scripts: ReadonlyMap<string, MapEvent[]>,
  context: WorldContext,
): Scene[] {
  const unused = new Set(scripts.keys());
  let [actionCount, fightCount] = [0, 0];

  function eventsFrom(own: MapEvent[], file: string): MapEvent[] {
    const files = new Set([file]);
    const follow = (events: MapEvent[]): MapEvent[] => {
      for (const { actions } of events) {
        // Counted as loaded, since one script can be loaded by every map.
        actionCount += actions.length + 1;
        for (const [name = ""] of withVerb(actions, "load_yaml")) files.add(name);
      }
      if (actionCount > limits.actions)
        throw new OverLimit("The mod", overLimit.holdsTooMany({ things: "actions", most: limits.actions }));
      return events;
    };
    const events = [follow(own)];
    for (const name of files) {
      unused.delete(name);
      events.push(follow(scripts.get(name) ?? []));
    }
    const all = events.flat();
    const fights = all.flatMap(({ actions }) => actions).filter(isBattle).length;
    fightCount += fights;
    if (fights > limits.fights)
      throw new OverLimit(`The map ${file}`, overLimit.holdsTooMany({ things: "fights", most: limits.fights }));
    if (fightCount > limits.totalFights)
      throw new OverLimit("The mod", overLimit.holdsTooMany({ things: "fights", most: limits.totalFights }));
    return all;
  }

  const hasCampaign = ({ properties }: MapFile): boolean => Boolean(properties.get("scenario"));
  const namesCampaigns = [...maps.values()].filter(hasCampaign).length > maps.size / 2;
  const scenes = [...maps].flatMap(([file, map]): Scene[] => {
    const events = eventsFrom(map.events, file);
    if (hasCampaign(map) || !namesCampaigns)
      return unlessSkipped(context.skipped, `map ${file}`, () => [{ place: placeOf(file, map, context), events }]);
    context.skipped.add(modFindings.testMap(), `map ${file}`);
    return [];
  });

  for (const campaign of new Set(scenes.map(({ place }) => place.campaign))) {
    if (maps.has(campaign) || !scripts.has(campaign)) continue;
    const place = { slug: `${campaign}_anywhere`, name: "Anywhere", campaign };
    scenes.push({ place, events: eventsFrom([], campaign) });
  }
  for (const name of unused) context.skipped.add(modFindings.unusedScript(), `maps/${name}.yaml`);
  return scenes;
}
