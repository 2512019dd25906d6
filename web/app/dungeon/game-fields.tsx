import type { JSX } from "preact";
import { figuresNames, gameNames, itemNames, skillNames } from "../../lib/dungeon/vocabulary.js";
import { type DungeonLink, exampleTrips } from "../../link/dungeon/format.js";
import { choices, Field, InputField, Segments, Select, SelectField } from "../controls/fields.js";
import { Fold, Panel } from "../controls/panels.js";
import { Switches } from "../controls/switches.js";
import { useScenario, useSession } from "../session/use-scenario.js";
import { gameHas } from "./game-facts.js";

export function GameFields(): JSX.Element {
  const { text, edit } = useScenario();
  const { news } = useSession();
  /** Each game has an example that needs no figure from the user. A trip of their own stays. */
  function switchTo(game = ""): void {
    let isSwapped = false;
    edit(({ actions = exampleTrips["rescue-team"] as string }) => {
      isSwapped = Object.values(exampleTrips).includes(actions) && actions !== exampleTrips[game];
      return { game, ...(isSwapped && { actions: exampleTrips[game] }) };
    });
    if (isSwapped) news.value = [...news.value, "The example trip is now one for this game"];
  }
  return (
    <>
      <Field name="game" label="Game">
        {(control) => <Select {...control} options={choices(gameNames)} value={text("game")} onPick={switchTo} />}
      </Field>
      <Segments name="figures" label="Figures" options={choices(figuresNames)} />
      <p class="hint">
        {text("figures") === "measured"
          ? "Figures from the games’ code, or from play."
          : "Figures from Bulbapedia’s page on stats."}
      </p>
    </>
  );
}

export function LeaderPanel({ link }: { link: DungeonLink }): JSX.Element {
  const { text } = useScenario();
  const has = (key: string, value: string): boolean => gameHas(link, text("game"), { [key]: value });
  const items = choices(itemNames).filter(({ slug }) => has("item", slug));
  const skills = choices(skillNames).filter(({ slug }) => has(slug, "true"));
  return (
    <Panel title="The leader">
      <div class="trio">
        <InputField name="hp" label="HP" />
        <InputField name="belly" label="Belly" takes="decimal" placeholder={text("size") || "100"} />
        <InputField name="size" label="Belly size" placeholder="100" />
      </div>
      {items.length > 1 && <SelectField name="item" label="Held item" options={items} />}
      {has("emeras", "1") && <InputField name="emeras" label="Huge Meal emeras" placeholder="0" />}
      {skills.length > 0 && (
        <Switches label="Skills" switches={skills.map(({ slug, name }) => ({ name: slug, label: name }))} />
      )}
      {items.length === 1 && (
        <p class="hint">No source gives this game’s items. For one that changes the rate, set your own cost below.</p>
      )}
    </Panel>
  );
}

const costLabels = { action: "Any action", link: "A link, extra", push: "A push", wall: "A step in a wall" };

export function OwnCostsFold(): JSX.Element {
  const { text, problems } = useScenario();
  const costs = Object.entries(costLabels).map(([kind, label]) => ({ name: `costs.${kind}`, label }));
  const given = costs.filter(({ name }) => text(name)).map(({ name, label }) => `${label}: ${text(name)}`);
  return (
    <div class="card folds">
      <Fold title="Your own costs" summary={given.join(" · ")} isNeeded={costs.some(({ name }) => problems.has(name))}>
        <p class="hint">In Belly. Each takes the place of our figure.</p>
        <div class="pair">
          {costs.map((cost) => (
            <InputField key={cost.name} {...cost} takes="decimal" />
          ))}
        </div>
      </Fold>
    </div>
  );
}
