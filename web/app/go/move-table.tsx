import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatBuffs } from "../../lib/go/buff-words.js";
import { formatCounts, formatEnergy, formatLength, markNames } from "../../lib/go/move-words.js";
import { battleKindIn, moveWord, showingMove } from "../../link/go/damage.js";
import { learntBestFirst } from "../../link/go/learnsets.js";
import { useAnswer, useScenario } from "../session/use-scenario.js";
import type { ViewProps } from "./fields.js";

/** Every move that the user's Pokémon learns, against the foe. */
export function MoveTable({ link }: ViewProps): JSX.Element {
  const { scenario, edit } = useScenario();
  const use = battleKindIn(scenario);
  const hits = useAnswer((read) => {
    const learnt = learntBestFirst(link.rules, link.monster(read, "a"), use);
    return link.hits(
      read,
      "a",
      learnt.map(({ move }) => move),
    );
  });
  const fast = hits.find(({ result }) => result.pace?.fastMove)?.result.pace?.fastMove;
  const table = (isFast: boolean): JSX.Element => (
    <table class="table go-table go-move-table" aria-label={isFast ? "Fast moves" : "Charged moves"}>
      <thead>
        <tr>
          <th scope="col">{isFast ? "Fast" : "Charged"}</th>
          {["Damage", "Energy", isFast ? "Takes" : "Count"].map((heading) => (
            <th key={heading} scope="col" class="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {hits
          .filter(({ move }) => move.isFast === isFast)
          .map(({ move, result: { max, pace } }) => (
            <tr key={move.slug}>
              <th scope="row">
                <button type="button" class="row-link" onClick={() => edit(showingMove(moveWord(move)))}>
                  <span>{move.name}</span> {pace?.mark && <small class="go-mark">{markNames[pace.mark]}</small>}
                  {use === "trainer" && move.trainer.buffs && <small class="go-effect">{formatBuffs(move)}</small>}
                </button>
              </th>
              <td class="number">{max}</td>
              <td class="number">{formatEnergy(move, use)}</td>
              <td class="number">{isFast ? formatLength(move, use) : formatCounts(pace?.counts ?? []) || "–"}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
  return (
    <>
      {table(true)}
      {table(false)}
      {fast && (
        <p class="hint">
          A count is the uses of {fast} before each of three throws, from no energy
          {use === "raid" && " and without the energy that being hit gives"}.
        </p>
      )}
    </>
  );
}

/** The user's Pokémon's best sets against the foe. A tap takes one. */
export function BestSets({ link }: ViewProps): JSX.Element {
  const { scenario, set } = useScenario();
  const { bestMoves, dex } = link.rules;
  const sets = useMemo(
    () =>
      bestMoves(link.monster(scenario, "a"), { for: battleKindIn(scenario), foe: link.monster(scenario, "b"), top: 5 }),
    [link, scenario],
  );
  return (
    <>
      <table class="table go-table" aria-label="Best sets">
        <thead>
          <tr>
            <th scope="col">Tap to use</th>
            <th scope="col" class="number">
              Of best
            </th>
          </tr>
        </thead>
        <tbody>
          {sets.map(({ moves, shareOfBest }) => (
            <tr key={moves.join()}>
              <th scope="row">
                <button type="button" class="row-link" onClick={() => set("a.moves", moves.join())}>
                  {moves.map((slug) => dex.moves.nameOf(slug)).join(", ")}
                </button>
              </th>
              <td class="number">{Math.floor(100 * shareOfBest)}%</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">By an estimate of damage over time, not by playing the battle out.</p>
    </>
  );
}
