import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatBuffs } from "../../lib/go/buff-words.js";
import type { GoMoveRecord, GoMoveUse } from "../../lib/go/move-types.js";
import { formatPace, markNames } from "../../lib/go/move-words.js";
import type { GoSpeciesRecord } from "../../lib/go/types.js";
import { moveWord, showingMove } from "../../link/go/damage.js";
import { battleKindNames, learnersOf, learntBestFirst } from "../../link/go/learnsets.js";
import { movesInUse } from "../../link/go/moves.js";
import { choosingSpecies } from "../../link/monster.js";
import type { Changes } from "../../link/scenario.js";
import { TypeChips } from "../parts/type-chips.js";
import { useKept, useScenario } from "../session/use-scenario.js";
import type { ViewProps } from "./fields.js";

/** What a row of the Dex shows when it is open. */

const opening = (dex: string, entry: string, search: string): Changes => ({
  dex,
  entry,
  search,
  sort: undefined,
  "filter.type": undefined,
  "filter.kind": undefined,
});

type Props = ViewProps & { use: GoMoveUse };

export function SpeciesEntry({ link, species, use }: Props & { species: GoSpeciesRecord }): JSX.Element {
  const { edit } = useScenario();
  const monster = { species: species.slug };
  const learnt = useMemo(() => learntBestFirst(link.rules, monster, use), [species.slug, use]);
  const best = movesInUse(link.rules, monster, use);
  const goTo = (label: string, changes: Changes): JSX.Element => (
    <button
      type="button"
      onClick={() => edit((whole) => ({ ...choosingSpecies(link, whole, "a", species.slug), ...changes }))}
    >
      {label}
    </button>
  );
  const list = (title: string, isFast: boolean): JSX.Element => (
    <div>
      <h2>{title}</h2>
      <ul class="go-learnset">
        {learnt
          .filter(({ move }) => move.isFast === isFast)
          .map(({ move, mark }) => (
            <li key={move.slug}>
              <button type="button" class="row-link" onClick={() => edit(opening("moves", move.slug, move.name))}>
                <span>{move.name}</span> <TypeChips types={[move.type]} />
                {mark && <small class="go-mark">{markNames[mark]}</small>}
                <small class="go-effect">
                  {move[use].power} power, {formatPace(move, use)}
                  {use === "trainer" && move.trainer.buffs && `; ${formatBuffs(move)}`}
                </small>
              </button>
            </li>
          ))}
      </ul>
    </div>
  );
  return (
    <section class="stack go-entry" aria-label={`About ${species.name}`}>
      <div class="buttons">
        {goTo("Stats", { view: "stats" })}
        {goTo("Rank", { view: "league" })}
        {goTo("Damage", { view: "battle", ...showingMove("best") })}
      </div>
      {best.length === 0 ? (
        <p class="hint">The game’s data has no moves for {species.name}.</p>
      ) : (
        <>
          <p>
            Best for {battleKindNames[use].toLowerCase()}, by our estimate:{" "}
            <strong>{best.map(({ name }) => name).join(", ")}</strong>
          </p>
          <div class="go-entry-lists">
            {list("Fast moves", true)}
            {list("Charged moves", false)}
          </div>
        </>
      )}
    </section>
  );
}

const fewLearners = 24;

export function MoveEntry({ link, move }: ViewProps & { move: GoMoveRecord }): JSX.Element {
  const { edit } = useScenario();
  const [showsAll, setShowsAll] = useKept("all learners", false);
  const learners = useMemo(() => learnersOf(link.rules, move), [move.slug]);
  return (
    <section class="stack go-entry" aria-label={`About ${move.name}`}>
      {(["trainer", "raid"] as const).map((use) => (
        <p key={use}>
          <strong>{battleKindNames[use]}:</strong> {move[use].power} power, {formatPace(move, use)}
          {use === "trainer" && move.trainer.buffs && `; ${formatBuffs(move)}`}
        </p>
      ))}
      <div class="buttons">
        <button type="button" onClick={() => edit({ view: "battle", ...showingMove(moveWord(move)) })}>
          Try it in Damage
        </button>
      </div>
      <h2>{learners.length > 0 ? `Learnt by ${learners.length}, highest Attack first` : "In no learnset"}</h2>
      <div class="go-learners">
        {learners.slice(0, showsAll ? undefined : fewLearners).map(({ species: { slug, name }, mark }) => (
          <button key={slug} type="button" class="row-link" onClick={() => edit(opening("species", slug, name))}>
            <span>{name}</span> {mark && <small class="go-mark">{markNames[mark]}</small>}
          </button>
        ))}
        {learners.length > fewLearners && (
          <button type="button" class="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : "Show all"}
          </button>
        )}
      </div>
    </section>
  );
}
