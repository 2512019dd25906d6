import type { FunctionComponent, JSX } from "preact";
import { formatChance, formatNumber, plural } from "../../../lib/format.js";
import { placeEntry } from "../../../lib/tuxemon/guide/place.js";
import type { GuidePlace, GuideTraining, GuideTrainingFoe, GuideWildTable } from "../../../lib/tuxemon/guide/types.js";
import { statNames } from "../../../lib/tuxemon/vocabulary.js";
import { worldOf } from "../../../lib/tuxemon/world/dex.js";
import { partyProfiles } from "../../../link/tuxemon/challenge.js";
import { trainingParty } from "../../../link/tuxemon/guide-world.js";
import { Panel } from "../../controls/panels.js";
import { styledWith } from "../../parts/styled.js";
import { useAnswer } from "../../session/use-scenario.js";
import partyCss from "../challenge/challenge.css?inline";
import { PartyCard } from "../challenge/party-card.js";
import type { GameKit } from "../game/kit.js";
import { Name } from "./links.js";
import {
  Dated,
  EntryPage,
  facts,
  levelsText,
  Row,
  Rows,
  shareText,
  stepsText,
  timeText,
  withGuideStyles,
} from "./parts.js";
import { useEntry } from "./use-entry.js";

/** Tables are numbered where a place has several. */
function titleOf({ wild }: GuidePlace, { table, time }: Pick<GuideWildTable, "table" | "time">): string {
  if (table === null) return "Met in the story";
  const tables = [...new Set(wild.flatMap((each) => each.table ?? []))];
  return facts(timeText(time), tables.length > 1 && `area ${tables.indexOf(table) + 1}`);
}

function Wild({ place, wild }: { place: GuidePlace; wild: GuideWildTable }): JSX.Element {
  const { table, chance, per, encounters } = wild;
  const title = titleOf(place, wild);
  return (
    <Panel title={table === null ? title : `Wild monsters · ${title}`}>
      {chance !== null && (
        <p class="hint">
          A fight starts on {formatChance(chance)} of {per}s. Each figure is a share of those fights.
        </p>
      )}
      <Rows id={`${place.slug} ${title}`}>
        {encounters.map((row, at) => (
          <Row key={at} figure={shareText(row)} detail={facts(levelsText(row.minLevel, row.maxLevel), stepsText(row))}>
            <Name of={row.species} level={row.maxLevel} /> <Dated from2025={row.from2025} />
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}

const Trainers = ({ slug, trainers }: GuidePlace): JSX.Element => (
  <Panel title="Trainers">
    <Rows id={`${slug} trainers`}>
      {trainers.map(({ trainer, party, prize, format, from2025 }) => (
        <Row
          key={trainer.slug}
          figure={`$${prize}`}
          detail={
            <span class="guide-names">
              {party.map(({ species, level }, at) => (
                <Name key={at} of={species} level={level} label={`${species.name} ${level}`} />
              ))}
            </span>
          }
        >
          <Name of={trainer} /> {format === "double" && <span class="guide-tag">Double</span>}
          <Dated from2025={from2025} />
        </Row>
      ))}
    </Rows>
  </Panel>
);

function Outlook({ technique, uses, foeUses, trains }: GuideTrainingFoe): JSX.Element {
  return (
    <>
      {technique && uses ? (
        <>
          Falls to {plural(uses, "use")} of <Name of={technique} />
        </>
      ) : (
        "No technique knocks it out"
      )}
      {foeUses === null ? "; it cannot win" : `; it needs ${foeUses}`}.
      {trains.length > 0 && ` Trains ${trains.map((stat) => statNames[stat]).join(", ")}.`}
    </>
  );
}

function Training({ place, member, at }: { place: GuidePlace; member: GuideTraining; at: number }): JSX.Element {
  const means = member.tables.map(({ perFight, perStep, ...table }) => {
    const bySteps = perStep === null ? "" : ` and ${formatNumber(perStep, 1)} a step`;
    return `${titleOf(place, table)}: ${formatNumber(perFight, 0)} a fight${bySteps}.`;
  });
  return (
    <Panel title={`Best for ${member.name} to train on`}>
      <Rows id={`${place.slug} training ${at}`} most={3}>
        {member.foes.map(({ encounter, ...foe }, row) => (
          <Row
            key={row}
            figure={`${formatNumber(foe.experience, 0)} exp`}
            detail={<Outlook {...{ encounter, ...foe }} />}
          >
            <Name of={encounter.species} level={encounter.maxLevel} />
            <small>{facts(titleOf(place, encounter), levelsText(encounter.minLevel, encounter.maxLevel))}</small>
            <span class="guide-tag" data-tone={foe.isSafe ? "good" : "bad"}>
              {foe.isSafe ? "Safe" : "Risky"}
            </span>
          </Row>
        ))}
      </Rows>
      <p class="hint">Mean experience from all that you meet. {means.join(" ")}</p>
    </Panel>
  );
}

function Place({ kit }: { kit: GameKit }): JSX.Element {
  const { link } = kit;
  const profiles = useAnswer((scenario) => partyProfiles(link, scenario));
  const { entry, index } = useEntry(kit, (context, scenario) => {
    const { place = worldOf(context.dex).places.all[0]?.slug } = scenario;
    return place ? placeEntry(context, place, { party: trainingParty(link, scenario) }) : undefined;
  });
  if (!entry) return <p class="empty">This data has no places.</p>;
  const { wild, trainers, indoors } = entry;
  const canTrain = wild.some(({ table }) => table !== null);
  return (
    <EntryPage
      {...{ entry, index }}
      about={facts(`${entry.campaign} campaign`, indoors !== null && (indoors ? "Indoors" : "Outdoors"))}
      notes={entry.notes}
      left={
        <>
          {wild.map((table, at) => (
            <Wild key={at} place={entry} wild={table} />
          ))}
          {trainers.length > 0 && <Trainers {...entry} />}
        </>
      }
      right={
        canTrain && (
          <>
            {profiles.length === 0 && (
              <p class="hint">Add a monster to see which wild one is best for it to train on.</p>
            )}
            <PartyCard kit={kit} fight={{ dex: link.rules({}).dex, monsters: { a: profiles }, input: {} }} />
            {entry.training.map((member, at) => (
              <Training key={at} place={entry} {...{ member, at }} />
            ))}
          </>
        )
      }
    />
  );
}

export const PlaceView: FunctionComponent<{ kit: GameKit }> = withGuideStyles(styledWith(partyCss)(Place));
