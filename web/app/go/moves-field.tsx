import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GoMoveUse } from "../../lib/go/move-types.js";
import { markedName } from "../../lib/go/move-words.js";
import type { Named } from "../../lib/names.js";
import { learntBestFirst } from "../../link/go/learnsets.js";
import { movesInUse } from "../../link/go/moves.js";
import type { Side } from "../../link/monster.js";
import { owners } from "../../link/words.js";
import { Field, Select } from "../controls/fields.js";
import { styledWith } from "../parts/styled.js";
import { useAnswer, useScenario } from "../session/use-scenario.js";
import type { ViewProps } from "./fields.js";
import css from "./moves-field.css?inline";

const labels = ["Fast move", "Charged move", "Second charged move", "Third charged move"];
const anyMove = { slug: "any", name: "Any other move…" };
/** Complete the set of a species that has no moves in the data, once one is picked. */
const fillers = ["tackle", "struggle"];

/** One move put in a place. If it is in the set already, the two trade places. */
function withMove(moves: readonly string[], place: number, slug: string | undefined): string {
  const set: (string | undefined)[] = [...(moves.length > 0 ? moves : fillers)];
  const earlier = set.indexOf(slug);
  if (earlier >= 0) set[earlier] = set[place];
  set[place] = slug;
  return set.filter(Boolean).join();
}

interface Props extends ViewProps {
  side?: Side;
  /** Which kind of battle ranks the moves. */
  use?: GoMoveUse;
  /** The set that the view has found best, where it knows more than the species. */
  best?: string[];
  /** Further fields, set like the moves. */
  children?: ComponentChildren;
}

function Moves({ link, side = "a", use = "trainer", best, children }: Props): JSX.Element {
  const { scenario, set } = useScenario();
  const [offersAll, setOffersAll] = useState(false);
  const { rules } = link;
  const key = `${side}.moves`;
  const monster = useAnswer((read) => link.monster(read, side), new RegExp(`^${side}\\b`));
  const { moves, fast, charged } = useMemo(() => {
    const moves = (!monster.moves && best) || movesInUse(rules, monster, use).map(({ slug }) => slug);
    const learnt = learntBestFirst(rules, monster, use);
    const optionsOf = (isFast: boolean): Named[] => {
      const own = learnt.filter(({ move }) => move.isFast === isFast);
      const showsAll = offersAll || own.length === 0;
      const others = rules.dex.moves.all.filter(
        (move) =>
          move.isFast === isFast && (showsAll || moves.includes(move.slug)) && !own.some((each) => each.move === move),
      );
      return [
        ...own.map(({ move, mark }) => ({ slug: move.slug, name: markedName({ ...move, mark }) })),
        ...others.map(({ slug, name }) => ({ slug, name: own.length > 0 ? `${name} (not learnt)` : name })),
        ...(showsAll ? [] : [anyMove]),
      ];
    };
    return { moves, fast: optionsOf(true), charged: optionsOf(false) };
  }, [rules, monster, use, offersAll, best?.join()]);

  function pick(place: number, slug: string | undefined): void {
    if (slug === anyMove.slug) setOffersAll(true);
    else set(key, withMove(moves, place, slug));
  }
  const isMega = rules.dex.species.find(scenario[side] ?? "")?.isMega;
  const count = Math.max(moves.length, use === "raid" ? 2 : isMega ? 4 : 3);
  return (
    <div class="go-moves-field">
      {labels.slice(0, count).map((label, place) => (
        <Field key={label} name={`${key}.${place}`} label={label} owner={owners[side]}>
          {(control) => (
            <Select
              {...control}
              options={place === 0 ? fast : charged}
              none={place > 1 || moves.length === 0 ? "None" : undefined}
              value={moves[place] ?? ""}
              onPick={(slug) => pick(place, slug)}
            />
          )}
        </Field>
      ))}
      {scenario[key] && (
        <button
          type="button"
          aria-label={`${owners[side]} moves: use the best set`}
          onClick={() => set(key, undefined)}
        >
          Use the best set
        </button>
      )}
      {children}
    </div>
  );
}

/** Edits `a.moves` or `b.moves`, and shows the best set until then. */
export const MovesField: FunctionComponent<Props> = styledWith(css)(Moves);
