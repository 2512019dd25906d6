import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { InputField } from "../../controls/fields.js";
import { Bar, type Tone } from "../../parts/bar.js";
import { TypeChips } from "../../parts/type-chips.js";
import { useScenario } from "../../session/use-scenario.js";

/** What the embed's compact cards are made of. */

export interface CardProps {
  /** The host's address for pictures, in which `{species}` stands for the species' slug. */
  sprites?: string;
}

export type Cards = Partial<Record<"stats" | "caps" | "damage", FunctionComponent<CardProps>>>;

interface HeadProps extends CardProps {
  name: string;
  slug?: string;
  types: readonly string[];
  /** The link key of its level. */
  levelKey: string;
}

export function CardHead({ name, slug, types, levelKey, sprites }: HeadProps): JSX.Element {
  const picture = slug && sprites?.replaceAll("{species}", encodeURIComponent(slug));
  return (
    <div class="card-head">
      {picture && <img key={picture} src={picture} alt="" onError={(event) => event.currentTarget.remove()} />}
      <div>
        <p class="verdict">{name}</p>
        <TypeChips types={types} />
      </div>
      <InputField name={levelKey} label="Level" keypad="decimal" />
    </div>
  );
}

/** The card's answer, which stands marked as stale while its level is half typed. */
export function CardAnswer({ children }: { children: ComponentChildren }): JSX.Element {
  const isStale = useScenario().problems.size > 0;
  return (
    <div class="stack card-answer" role="status" data-stale={isStale}>
      {isStale && <p class="problem">Stale: this is the last valid answer.</p>}
      {children}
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
