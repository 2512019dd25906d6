import type { ComponentChildren, JSX } from "preact";
import { Chips, Stale } from "../../controls/answer-marks.js";
import { InputField } from "../../controls/fields.js";
import { Emblem } from "../../parts/emblem.js";
import { TypeChips } from "../../parts/type-chips.js";
import { useScenario } from "../../session/use-scenario.js";
import { Picture } from "./picture.js";

/** What the embed's compact cards are made of. */

export interface CardProps {
  /** The host's address for pictures, as a pattern for `filled`. */
  sprites?: string;
}

interface HeadProps extends CardProps {
  name: string;
  slug?: string;
  types: readonly string[];
  shape: readonly number[];
  /** The link key of its level, if that bears on the answer. */
  levelKey?: string;
  levelLabel?: string;
}

export function CardHead({
  name,
  slug,
  types,
  shape,
  levelKey,
  levelLabel = "Level",
  sprites,
}: HeadProps): JSX.Element {
  return (
    <div class="card-head">
      <Picture sprites={sprites} of={slug ? { kind: "species", slug, name } : undefined}>
        <Emblem {...{ types, shape }} />
      </Picture>
      <div>
        <p class="verdict">{name}</p>
        <TypeChips types={types} />
      </div>
      {levelKey && <InputField name={levelKey} label={levelLabel} takes="decimal" />}
    </div>
  );
}

/** The card's answer, which stands marked as stale while its level is half typed. */
export function CardAnswer({ children }: { children: ComponentChildren }): JSX.Element {
  const isStale = useScenario().problems.size > 0;
  return (
    <div class="stack card-answer" role="status" data-stale={isStale}>
      <Stale />
      {children}
      <Chips />
    </div>
  );
}
