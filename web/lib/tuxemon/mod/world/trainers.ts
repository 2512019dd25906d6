import { groupedBy } from "../../../grouped.js";
import type { FightVariant, PlaceRecord, TrainerRecord } from "../../world/records.js";
import { given } from "../fields.js";
import type { WorldContext } from "./context.js";
import { includesSetting, isBattle, type Setting, settingsMade, settingsNeeded } from "./events.js";
import { type Meeting, meetingsIn, type PartyContext } from "./parties.js";
import { nameFromSlug, type Scene, withoutCampaign } from "./places.js";

/** Whether `next` starts by itself once `first` is over. */
function follows(next: Meeting, first: Meeting): boolean {
  const { event } = next;
  const isAutomatic =
    !event.hasBehaviour && !event.needs.some(({ verb }) => /^(char_at|char_facing|button)/.test(verb));
  const made = settingsMade(first.event);
  return event !== first.event && isAutomatic && settingsNeeded(event).some((each) => includesSetting(made, each));
}

/** The meetings in the order fought, if they come one straight after another. */
function asRun(meetings: Meeting[]): Meeting[] | undefined {
  const starts = ({ event }: Meeting): number => event.actions.filter(isBattle).length;
  if (meetings.every((each) => each.event === meetings[0]?.event && starts(each) >= meetings.length)) return meetings;
  const run = new Set(meetings.filter((next) => !meetings.some((first) => follows(next, first))));
  if (run.size !== 1) return undefined;
  for (const first of run) {
    const next = meetings.find((each) => !run.has(each) && follows(each, first));
    if (next) run.add(next);
  }
  return run.size === meetings.length ? [...run] : undefined;
}

interface Telling {
  meeting: Meeting;
  suffix?: string;
  variant?: FightVariant;
  numberInRun?: number;
}

const byVariable = (fight: string, [key, value]: Setting): FightVariant => ({
  fight,
  dependsOn: "variable",
  key,
  value,
});

/** What tells apart one trainer's unequal parties in one place. */
function toldApart(meetings: Meeting[], fight: string): Telling[] {
  if (meetings.length === 1) return meetings.map((meeting) => ({ meeting }));
  const run = asRun(meetings);
  if (run) return run.map((meeting, at) => ({ meeting, suffix: `${at + 1}`, numberInRun: at + 1 }));
  const own = meetings.flatMap((meeting) =>
    meeting.when
      .filter((setting) => meetings.every((other) => other === meeting || !includesSetting(other.when, setting)))
      .slice(0, 1),
  );
  const differInValue = new Set(own.map(([, value]) => value)).size === own.length;
  return meetings.map((meeting, at) => {
    const setting = own.length === meetings.length && own[at];
    return setting
      ? { meeting, suffix: setting[differInValue ? 1 : 0], variant: byVariable(fight, setting) }
      : { meeting, suffix: `${at + 1}`, variant: { fight, dependsOn: "approach", way: at + 1 } };
  });
}

/** Past this, a trainer's parties in one place are not compared with each other. */
const mostParties = 50;

function recordsOf(meetings: Meeting[], place: PlaceRecord, fight: string, context: WorldContext): TrainerRecord[] {
  const equals = groupedBy(meetings, ({ lineUps, terms }) => JSON.stringify([lineUps, terms]));
  const distinct = [...equals.values()].flatMap((group) => group.slice(0, 1));
  const tellings =
    distinct.length > mostParties
      ? distinct.map((meeting, at): Telling => ({ meeting, suffix: `${at + 1}` }))
      : toldApart(distinct, fight);

  return tellings.flatMap(({ meeting: { npc, lineUps, terms }, suffix, variant, numberInRun }) => {
    const slug = suffix ? `${fight}_${suffix}` : fight;
    const ours = context.base.trainers.find((each) => each.npc === npc);
    const { format, ...rewards } = terms;
    return lineUps.map(({ because, party }, at) =>
      given({
        slug: because ? `${slug}_${because[1]}` : slug,
        name: context.names.get(npc) ?? ours?.name ?? nameFromSlug(npc, place.campaign),
        ...{ npc, place: place.slug, format, party, ...rewards },
        variant: because ? byVariable(slug, because) : variant,
        unlisted: at > 0 || undefined,
        numberInRun,
      }),
    );
  });
}

/** The same for the same fight in another revision. */
const identityOf = ({ npc, place, variant, numberInRun }: TrainerRecord): string =>
  JSON.stringify([npc, place, numberInRun, Object.entries({ ...variant, fight: "" }).sort()]);

const topLevel = ({ party }: TrainerRecord): number => Math.max(...party.map(({ level }) => level));

/** A fight that the base game has keeps its slug, for links, and its turn in the story. Others follow, by level. */
function fittedToBase(records: TrainerRecord[], base: TrainerRecord[]): TrainerRecord[] {
  const ours = new Map(base.map((record) => [identityOf(record), record]));
  const taken = new Set(base.map(({ slug }) => slug));
  const turns = new Map(base.map(({ npc, place }, turn) => [`${npc} ${place}`, turn]));
  const turnOf = ([first]: TrainerRecord[]): number =>
    first ? (turns.get(`${first.npc} ${first.place}`) ?? base.length + topLevel(first)) : 0;
  const atHome = new Set(base.map(({ slug, place }) => `${slug} ${place}`));
  const used = new Set<string>();

  return [...groupedBy(records, ({ npc, place }) => `${npc} ${place}`).values()]
    .sort((a, b) => turnOf(a) - turnOf(b))
    .flat()
    .map((record) => {
      const kept = ours.get(identityOf(record))?.slug;
      const isOthers = !kept && taken.has(record.slug) && !atHome.has(`${record.slug} ${record.place}`);
      const wanted = kept ?? (isOthers ? `${record.place}_${record.slug}` : record.slug);
      let slug = wanted;
      for (let number = 2; used.has(slug); number++) slug = `${wanted}_${number}`;
      used.add(slug);
      return { ...record, slug };
    });
}

export function trainersOf(scenes: Scene[], context: PartyContext): TrainerRecord[] {
  const groups = scenes.flatMap((scene) =>
    [...groupedBy(meetingsIn(scene, context), ({ npc }) => npc)].map(([npc, meetings]) => ({
      npc,
      meetings,
      ...scene,
    })),
  );
  const byNpc = groupedBy(groups, ({ npc }) => npc);
  const records = groups.flatMap(({ npc, meetings, place }) => {
    const fight = byNpc.get(npc)?.length === 1 ? npc : `${place.slug}_${withoutCampaign(npc, place.campaign)}`;
    return recordsOf(meetings, place, fight, context);
  });
  return fittedToBase(records, context.base.trainers);
}
