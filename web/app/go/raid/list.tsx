import type { ComponentChildren, JSX } from "preact";
import type { GoRaidCounter, GoRaidMove, GoRaidMoveset, GoRaidRanking } from "../../../lib/go/raid-types.js";
import { trainersText } from "../../../lib/go/raid-words.js";
import { formatCount, formatStat } from "../../../lib/go/words.js";
import { Bar } from "../../parts/bar.js";
import { styledWith } from "../../parts/styled.js";
import css from "./raid.css?inline";

/** For each ranking: a figure of which more is better, for the bar, and how it reads. */
const measures: Record<GoRaidRanking, { merit(set: GoRaidMoveset): number; text(set: GoRaidMoveset): string }> = {
  score: { merit: ({ score }) => score, text: ({ score }) => `${formatStat(score)} score` },
  dps: { merit: ({ dps }) => dps, text: ({ dps }) => `${formatStat(dps)} DPS` },
  tdo: { merit: ({ tdo }) => tdo, text: ({ tdo }) => `${formatCount(Math.round(tdo))} TDO` },
  time: { merit: ({ seconds }) => 1 / seconds, text: ({ seconds }) => `${formatCount(Math.round(seconds))} s alone` },
};

const Move = ({ move }: { move: GoRaidMove }): JSX.Element => (
  <span class="raid-move" data-type={move.type}>
    {move.name}
    {move.mark && <small> {move.mark}</small>}
  </span>
);

export const Moves = ({ set }: { set: GoRaidMoveset }): JSX.Element => (
  <span class="raid-moves">
    <Move move={set.fast} /> <Move move={set.charged} />
  </span>
);

interface RowProps {
  set: GoRaidMoveset;
  best: GoRaidMoveset;
  rankBy: GoRaidRanking;
  /** Stands where the moves otherwise would, with them beneath. */
  title?: ComponentChildren;
  /** Shows only the figure that it is ranked by. */
  isBrief?: boolean;
}

export function Row({ set, best, rankBy, title, isBrief }: RowProps): JSX.Element {
  const { merit, text } = measures[rankBy];
  const others = (["dps", "tdo", "time"] as const).filter((key) => key !== rankBy);
  const figures = [...others.map((key) => measures[key].text(set)), trainersText(set)];
  return (
    <span class="raid-row">
      <span class="raid-name">{title ?? <Moves set={set} />}</span> <strong>{text(set)}</strong>{" "}
      {title && <Moves set={set} />}
      <Bar parts={[[merit(set) / merit(best), "a"]]} />{" "}
      {!isBrief && <span class="hint">{figures.map((figure) => figure.replaceAll(" ", "\u00a0")).join(" · ")}</span>}
    </span>
  );
}

export const List = styledWith(css)(({ label, children }: { label: string; children: ComponentChildren }) => (
  <ol class="raid-list" aria-label={label}>
    {children}
  </ol>
));

export const Ranked = ({ counter, name = counter.name }: { counter: GoRaidCounter; name?: string }): JSX.Element => (
  <>
    <span class="raid-rank">{counter.rank}</span> {name}
  </>
);
