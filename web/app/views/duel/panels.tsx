import type { JSX } from "preact";
import type { Advice, DuelChances, Opening } from "../../../lib/duel.js";
import { formatChance } from "../../../lib/format.js";
import {
  isSettled,
  isSurelyOrdered,
  knownLength,
  leadsSurely,
  noticeable,
  winBounds,
} from "../../../lib/win-chance.js";
import type { Side } from "../../../link/monster.js";
import { Panel } from "../../controls/panels.js";
import { type Column, sorted, Table } from "../../controls/table.js";
import { ChanceChart } from "../../parts/charts/columns.js";
import { LineChart } from "../../parts/charts/lines.js";
import { ExportButtons } from "../../parts/export-buttons.js";
import { useScenario } from "../../session/use-scenario.js";
import type { Kit } from "../kit.js";
import { chanceColumns, chanceExport, gapSentence, percent, winColumn, winExport } from "./chances.js";
import { favouriteSentence } from "./favourite.js";
import { playedOf } from "./headline.js";
import type { DuelReport } from "./jobs.js";

/** The turns that together hold less than this share of the endings are drawn as one column. */
const tailShare = 0.001;

export function LengthPanel(chances: DuelChances): JSX.Element | null {
  const { turns } = chances;
  const from = (index: number): number => turns.slice(index).reduce((sum, chance) => sum + chance, 0);
  if (!knownLength(chances) || turns.filter((chance) => chance > 0).length < 2) return null;
  const last = turns.findLastIndex((_, index) => from(index) >= tailShare * from(0));
  const columns = turns.slice(0, last + 1).map((chance, index) => ({ label: `Ends on turn ${index + 1}`, chance }));
  const later = from(last + 1);
  if (later > 0) columns.push({ label: `Ends after turn ${last + 1}`, chance: later });
  return (
    <Panel title="How long it lasts">
      <ChanceChart
        label="Chance by length of the fight"
        columns={columns}
        ends={["Turn 1", later > 0 ? `Turn ${last + 2}+` : `Turn ${last + 1}`]}
      />
    </Panel>
  );
}

interface Props {
  kit: Kit;
  report: DuelReport;
  /** An export's caption, from a few words on what its figures are. */
  about(figures: string, caveat?: string | false): string;
}

const overlap = "Where ranges overlap, the order is not settled.";

/** Each choice of a side that plays its best. The chances are always yours. */
export function ChoicesPanel({ report, about, side }: Omit<Props, "kit"> & { side: Side }): JSX.Element | null {
  const order = useScenario().text("sort");
  const isOwn = side === "a";
  const advice = isOwn ? report.result.advice : report.result.foeAdvice;
  if (advice.length < 2) return null;
  const title = isOwn ? "This turn" : "The foe’s turn";
  const isMixed = playedOf(advice).length > 1;
  const often: Column<Advice> = {
    id: "share",
    label: "How often",
    value: ({ share }) => share,
    cell: ({ share }) => (share >= noticeable ? formatChance(share) : "–"),
  };
  const columns: Column<Advice>[] = [
    { id: "name", label: "Choice", value: ({ name }) => name },
    ...(isMixed ? [often] : []),
    winColumn,
  ];
  const bounds = advice.map((choice) => winBounds(choice, report.policy));
  const isOpen = !advice.every(isSettled) && !isSurelyOrdered(isOwn ? bounds : bounds.toReversed());
  const caveat = isOpen && overlap;
  const { headings, cells } = winExport(advice);
  return (
    <Panel title={title}>
      <p class="hint">
        Your chance if {isOwn ? "you choose" : "the foe chooses"} this now, and best play follows.{" "}
        {isMixed && "Any one choice could be countered, so best play picks at random, this often. "}
        {caveat} {gapSentence(advice)}
      </p>
      <Table label={title} columns={columns} rows={advice} />
      <ExportButtons
        name={isOwn ? "choices" : "foe-choices"}
        table={() => ({
          caption: about(`The chances by ${isOwn ? "your" : "the foe’s"} choice this turn`, caveat),
          headings: ["Choice", "How often %", ...headings],
          rows: sorted(advice, columns, order).map((row) => [row.name, percent(row.share), ...cells(row)]),
        })}
      />
    </Panel>
  );
}

export function OpeningsPanel({ kit, report, about }: Props): JSX.Element | null {
  const order = useScenario().text("sort");
  const { openings = [] } = report;
  if (openings.length < 2) return null;
  const columns: Column<Opening>[] = [
    { id: "name", label: kit.moveWord, value: ({ move }) => move },
    ...chanceColumns(openings),
  ];
  const bounds = openings.map((opening) => winBounds(opening, report.policy));
  const caveat = !isSurelyOrdered(bounds) && overlap;
  const { headings, cells } = chanceExport(openings);
  return (
    <Panel title={leadsSurely(bounds) ? "Best opening" : "Openings"}>
      <p class="hint">
        You open with this, and then play as set. {caveat} {gapSentence(openings)}
      </p>
      <Table label="Openings" columns={columns} rows={openings} />
      <ExportButtons
        name="openings"
        table={() => ({
          caption: about(`The chances by your first ${kit.moveWord.toLowerCase()}`, caveat),
          headings: [kit.moveWord, ...headings],
          rows: sorted(openings, columns, order).map((row) => [row.move, ...cells(row)]),
        })}
      />
    </Panel>
  );
}

export function LevelPanel({ kit, report, about }: Props): JSX.Element | null {
  const { name, level, byLevel, hasEveryLevel } = report;
  if (byLevel.length < 2) return null;
  const wins = byLevel.map((chances) => winBounds(chances, report.policy));
  const [floors, ceilings] = [wins.map(([least]) => least), wins.map(([, most]) => most)];
  const isOpen = wins.some(([least, most]) => most - least >= noticeable);
  const series = isOpen
    ? [
        { name: "You win at least", values: floors },
        { name: "At most", values: ceilings },
      ]
    : [{ name: "You win", values: floors }];
  const { headings, cells } = chanceExport(byLevel);
  return (
    <Panel title="Win chance by level">
      <p class="verdict">{hasEveryLevel ? favouriteSentence(name, wins) : `Up to level ${wins.length} so far.`}</p>
      <LineChart
        label="Win chance by level"
        series={series}
        at={(index) => `Level ${index + 1}`}
        start={level - 1}
        format={formatChance}
        top={1}
      />
      <p class="hint">
        The foe stays as it is. Yours has full HP, no pinned stats, and each level’s {kit.moveWord.toLowerCase()}s
        unless you chose them or set an order.
        {isOpen && " Each level gets a short look, so the chance lies between the two lines."}
        {byLevel.some(({ estimate }) => estimate) && " Some levels are sampled, at 95% confidence."}
      </p>
      <ExportButtons
        name="win-chance-by-level"
        table={() => ({
          caption: about(`The chances by your level${hasEveryLevel ? "" : ` (partial: up to level ${wins.length})`}`),
          headings: ["Your level", ...headings],
          rows: byLevel.map((row, index) => [index + 1, ...cells(row)]),
        })}
      />
    </Panel>
  );
}
