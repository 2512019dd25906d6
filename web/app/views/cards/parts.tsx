import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Chips, Stale } from "../../controls/answer-marks.js";
import { InputField } from "../../controls/fields.js";
import { Bar, type Tone } from "../../parts/bar.js";
import { Emblem } from "../../parts/emblem.js";
import { TypeChips } from "../../parts/type-chips.js";
import { useScenario } from "../../session/use-scenario.js";

/** What the embed's compact cards are made of. */

export interface CardProps {
  /** The host's address for pictures, in which `{species}` stands for the species' slug. */
  sprites?: string;
}

interface HeadProps extends CardProps {
  name: string;
  slug?: string;
  types: readonly string[];
  shape: readonly number[];
  /** The link key of its level. */
  levelKey: string;
}

export function CardHead({ name, slug, types, shape, levelKey, sprites }: HeadProps): JSX.Element {
  const picture = slug && sprites?.replaceAll("{species}", encodeURIComponent(slug));
  const [missing, setMissing] = useState<string>();
  return (
    <div class="card-head">
      {picture && picture !== missing ? (
        <img src={picture} alt="" onError={() => setMissing(picture)} />
      ) : (
        <Emblem {...{ types, shape }} />
      )}
      <div>
        <p class="verdict">{name}</p>
        <TypeChips types={types} />
      </div>
      <InputField name={levelKey} label="Level" takes="decimal" />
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

export interface StatRow {
  name: string;
  figure: ComponentChildren;
  share: number;
  tone?: Tone;
}

export function StatRows({ rows }: { rows: readonly StatRow[] }): JSX.Element {
  return (
    <dl class="stat-rows">
      {rows.map(({ name, figure, share, tone = "a" }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <strong>{figure}</strong>
            <Bar parts={[[share, tone]]} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
