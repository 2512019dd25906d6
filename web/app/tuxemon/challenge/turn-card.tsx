import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatChance } from "../../../lib/format.js";
import type { TurnOutcome } from "../../../lib/tuxemon/game/fight/types.js";
import type { Fight } from "./fight.js";
import type { ChallengeReport, Option } from "./jobs.js";
import { ChanceOf } from "./results.js";
import { type Told, toldApart } from "./turns.js";

interface Happening {
  onOutcome(outcome: TurnOutcome): void;
}

const mostOutcomes = 5;

export function Outcomes({ told, onOutcome }: Happening & { told: readonly Told[] }): JSX.Element {
  const [showsAll, setShowsAll] = useState(told.length <= mostOutcomes + 1);
  const reveal = (list: HTMLElement | null): void => list?.scrollIntoView({ block: "nearest" });
  const [ref] = useState(() => reveal);
  return (
    <fieldset class="turn-outcomes" ref={ref}>
      <legend>What happened?</legend>
      {told.slice(0, showsAll ? undefined : mostOutcomes).map(({ outcome, chance, words }) => (
        <button key={words} type="button" onClick={() => onOutcome(outcome)}>
          <span>{words}</span> <small>{formatChance(chance)}</small>
        </button>
      ))}
      {!showsAll && (
        <button type="button" class="quiet" onClick={() => setShowsAll(true)}>
          {told.length - mostOutcomes} less likely
        </button>
      )}
    </fieldset>
  );
}

interface Props extends Happening {
  fight: Fight;
  report: ChallengeReport;
}

/** One turn: your choice, which starts as the advised one; the foe's move; and what happened, if that is still open. */
export function Turn({ fight, report: { options, result }, onOutcome }: Props): JSX.Element | null {
  const [picked, setPicked] = useState<{ id?: string; foeMove?: string | null }>({});
  const [showsAll, setShowsAll] = useState(false);
  const { position } = fight.input;
  const advised = result.advice[0]?.id;
  const chosen = options.find(({ choice }) => choice.id === (picked.id ?? advised)) ?? options[0];
  if (!position || !chosen) return null;

  const isReplacing = position.a.members[position.a.active]?.hp === 0;
  const foe = fight.monsters.b[position.b.active];
  const toldOf = ({ outcomes }: Option, foeMove: string | null): Told[] =>
    toldApart(
      fight,
      outcomes.filter((each) => each.foe.move === foeMove),
    );

  function pick(option: Option, foeMove: string | null | undefined): void {
    const [only, ...others] = foeMove === undefined ? [] : toldOf(option, foeMove);
    if (only && others.length === 0) onOutcome(only.outcome);
    else setPicked({ id: option.choice.id, foeMove });
  }

  const isMain = ({ choice: { kind, id } }: Option): boolean =>
    isReplacing || kind === "move" || kind === "wait" || id === advised || id === chosen.choice.id;
  const shown = options.filter((option) => showsAll || isMain(option));
  const possible = chosen.outcomes.map((each) => each.foe.move);
  const foeMoves = [...new Set([...(foe?.moves ?? []), ...possible.filter(Boolean), null])].filter((move) =>
    possible.includes(move),
  );
  const told = picked.foeMove === undefined ? [] : toldOf(chosen, picked.foeMove);

  return (
    <>
      <fieldset class="moves">
        <legend>{isReplacing ? "Who did you send in?" : "Your choice"}</legend>
        {shown.map((option) => {
          const { id, kind, name, text } = option.choice;
          const advice = result.advice.find((each) => each.id === id);
          return (
            <button
              key={id}
              type="button"
              aria-pressed={isReplacing ? undefined : option === chosen}
              onClick={() => pick(option, isReplacing ? null : undefined)}
            >
              <ChanceOf
                label={kind === "move" || isReplacing ? name : text}
                advice={advice}
                isAdvised={id === advised}
              />
            </button>
          );
        })}
        {shown.length < options.length && (
          <button type="button" class="other" onClick={() => setShowsAll(true)}>
            {options.some(({ choice }) => choice.kind === "item") ? "Switch or item…" : "Switch…"}
          </button>
        )}
      </fieldset>
      {!isReplacing && (
        <fieldset class="moves foe-moves">
          <legend>What did {foe?.name} do?</legend>
          {foeMoves.map((move) => (
            <button
              key={move}
              type="button"
              data-type={move && fight.dex.moves.find(move)?.types[0]}
              aria-pressed={move === picked.foeMove}
              onClick={() => pick(chosen, move)}
            >
              {move ?? "It did not get to move"}
            </button>
          ))}
        </fieldset>
      )}
      {told.length > 0 && <Outcomes key={`${picked.id} ${picked.foeMove}`} {...{ told, onOutcome }} />}
    </>
  );
}
