import type { ComponentChildren, JSX } from "preact";
import type { BellyResult } from "../../lib/dungeon/types.js";
import { actionNames } from "../../lib/dungeon/vocabulary.js";
import { formatCount } from "../../lib/dungeon/words.js";
import type { DungeonLink } from "../../link/dungeon/format.js";
import { type LegText, readMeal, writeMeal } from "../../link/dungeon/legs.js";
import { choices, InputField, LabelledControl, Select } from "../controls/fields.js";
import { Panel } from "../controls/panels.js";
import { useScenario } from "../session/use-scenario.js";
import type { Part } from "./cells.js";
import { gameHas, lacksCost } from "./game-facts.js";
import { LegList } from "./leg-list.js";
import { MealFields } from "./meal-fields.js";
import { Ask } from "./parts.js";

const questions = {
  link: "No source says how much more Belly linked moves take in this game. How much in yours?",
  push: "No source says what a push costs in this game. What does it cost in yours?",
  wall: "No source says what a step in a wall costs in this game. What does it cost in yours?",
};

const sizes = {
  link: { label: "Moves in the link", options: ["2", "3", "4"] },
  alliance: { label: "Participants", options: ["1", "2", "3", "4", "5", "6", "7", "8"] },
};

const fresh = (kind: string): LegText => ({
  kind,
  count: kind === "step" || kind === "run" ? "100" : "1",
  details: kind === "eat" ? ["apple"] : [],
});

export function TripLegs({ link, trip }: { link: DungeonLink; trip?: BellyResult }): JSX.Element {
  const { text, edit } = useScenario();
  const game = text("game");
  const available = choices(actionNames).filter(({ slug }) => gameHas(link, game, { actions: slug }));
  const kinds = ({ kind }: LegText) =>
    choices(actionNames).filter(({ slug }) => slug === kind || available.some((each) => each.slug === slug));

  function details(leg: Part<LegText>, owner: string): ComponentChildren {
    const { kind, details: cells } = leg.valid;
    const listWith = (changed: string[]): string => leg.listWith({ ...leg.valid, details: changed });
    if (kind === "eat") {
      const meal = { name: leg.name, shown: readMeal(leg.shown.details), valid: readMeal(cells) };
      return (
        <MealFields {...{ link, owner }} part={{ ...meal, listWith: (changed) => listWith(writeMeal(changed)) }} />
      );
    }
    const size = (kind === "link" || kind === "alliance") && sizes[kind];
    const asked = (kind === "link" || kind === "push" || kind === "wall") && lacksCost(link, game, kind) && kind;
    if (asked) {
      const label = asked === "link" ? "Extra Belly for each" : "Belly for each";
      return (
        <Ask question={questions[asked]}>
          <InputField name={`costs.${asked}`} {...{ label, owner }} takes="decimal" />
        </Ask>
      );
    }
    return (
      size && (
        <LabelledControl label={size.label} owner={owner}>
          {(control) => (
            <Select
              {...control}
              options={size.options.map((slug) => ({ slug, name: slug }))}
              value={cells[0] || (size.options[0] as string)}
              onPick={(slug = "") => edit({ actions: listWith([slug]) })}
            />
          )}
        </LabelledControl>
      )
    );
  }

  function remark(index: number): string | undefined {
    const leftOut = trip?.leftOut[index];
    return leftOut ? `${formatCount(leftOut)} left out` : undefined;
  }

  return (
    <Panel title="The trip">
      <LegList name="actions" {...{ kinds, fresh, details, remark }} />
    </Panel>
  );
}
