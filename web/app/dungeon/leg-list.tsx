import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Named } from "../../lib/names.js";
import { type LegText, readLegs, writeLegs } from "../../link/dungeon/legs.js";
import { ProblemText, Select } from "../controls/fields.js";
import { Input } from "../controls/input.js";
import { Icon } from "../parts/icon.js";
import { useScenario } from "../session/use-scenario.js";
import { cellOf, type Part } from "./cells.js";

/** So many of the longest legs still fit in a link. */
const mostLegs = 100;
/** A long list is drawn over several frames, so that it holds up no page. */
const legsPerFrame = 8;

interface Props {
  /** The link key. */
  name: string;
  kinds(leg: LegText): readonly Named[];
  /** A leg of this kind as it starts out. */
  fresh(kind: string): LegText;
  /** The fields that only some kinds have. */
  details?(leg: Part<LegText>, owner: string): ComponentChildren;
  remark?(index: number): string | undefined;
}

function Arrow({ isUp }: { isUp?: boolean }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={isUp ? "M12 19V5M6 11l6-6 6 6" : "M12 5v14M6 13l6 6 6-6"} />
    </svg>
  );
}

/** After the next render, focuses a control of a leg: rows are reused in place, so focus does not follow by itself. */
function useFocusAfterEdit() {
  const list = useRef<HTMLOListElement>(null);
  const wanted = useRef<[index: number, selector: string] | undefined>(undefined);
  useLayoutEffect(() => {
    if (!wanted.current) return;
    const [index, selector] = wanted.current;
    wanted.current = undefined;
    const row = list.current?.children[index];
    (row?.querySelector<HTMLElement>(`${selector}:enabled`) ?? row?.querySelector("select"))?.focus();
  });
  const focus = (index: number, selector = "select"): void => {
    wanted.current = [index, selector];
  };
  return { list, focus };
}

export function LegList({ name, kinds, fresh, details, remark }: Props): JSX.Element {
  const { scenario, text, edit, problem } = useScenario();
  const id = useId();
  const { list, focus } = useFocusAfterEdit();
  const [legs, shown] = [readLegs(scenario[name] ?? ""), readLegs(text(name))];
  const [drawn, setDrawn] = useState(legsPerFrame);
  useEffect(() => {
    if (drawn <= legs.length) setDrawn(drawn + legsPerFrame);
  }, [drawn, legs.length]);
  const save = (changed: readonly LegText[]): void => edit({ [name]: writeLegs(changed) });

  function move(from: number, to: number): void {
    focus(to, to < from ? ".leg-up" : ".leg-down");
    save(legs.map((_, index) => legs[index === from ? to : index === to ? from : index] as LegText));
  }

  function remove(index: number): void {
    focus(Math.min(index, legs.length - 2));
    save(legs.filter((_, each) => each !== index));
  }

  function add(): void {
    focus(legs.length);
    save([...legs, fresh("step")]);
  }

  function row(leg: LegText, index: number): JSX.Element {
    const owner = `Leg ${index + 1}`;
    const listWith = (changed: LegText): string => writeLegs(legs.map((old) => (old === leg ? changed : old)));
    const part = { name: `${name}.${index}`, shown: shown[index] ?? leg, valid: leg, listWith };
    const count = cellOf(part, "count");
    const wrong = problem(count.name);
    return (
      <li key={index} class="leg">
        <div class="leg-head">
          <p>
            <strong>{owner}</strong> <span class="hint">{remark?.(index)}</span>
          </p>
          <button
            type="button"
            class="quiet leg-up"
            aria-label={`Move leg ${index + 1} up`}
            disabled={index === 0}
            onClick={() => move(index, index - 1)}
          >
            <Arrow isUp />
          </button>
          <button
            type="button"
            class="quiet leg-down"
            aria-label={`Move leg ${index + 1} down`}
            disabled={index === legs.length - 1}
            onClick={() => move(index, index + 1)}
          >
            <Arrow />
          </button>
          <button
            type="button"
            class="quiet"
            aria-label={`Remove leg ${index + 1}`}
            disabled={legs.length === 1}
            onClick={() => remove(index)}
          >
            <Icon name="close" />
          </button>
        </div>
        <div class="leg-action">
          <Select
            aria-label={`${owner} action`}
            options={kinds(leg)}
            value={leg.kind}
            onPick={(kind = "step") => edit({ [name]: listWith(fresh(kind)) })}
          />
          <span aria-hidden="true">×</span>
          <Input
            {...count}
            aria-label={`${owner} count`}
            aria-invalid={wrong && true}
            aria-describedby={wrong && `${id}-${index}`}
          />
        </div>
        <ProblemText id={`${id}-${index}`} label="The count" problem={wrong} />
        {details?.(part, owner)}
      </li>
    );
  }

  return (
    <>
      <ol class="legs" ref={list}>
        {legs.slice(0, drawn).map(row)}
      </ol>
      {problem(name)?.field === name && <ProblemText label="The legs" problem={problem(name)} />}
      <button type="button" class="quiet start" disabled={legs.length >= mostLegs} onClick={add}>
        <Icon name="add" />
        Add a leg
      </button>
    </>
  );
}
