import type { FunctionComponent, JSX } from "preact";
import { formatChance, plural } from "../../../lib/format.js";
import type { FoundSpread, SpreadResult } from "../../../lib/pokemon/building/types.js";
import { writeSpread } from "../../../lib/pokemon/sets/spread.js";
import type { PokemonDex, PokemonProfile } from "../../../lib/pokemon/types.js";
import { statNames, stats, trainingIn } from "../../../lib/pokemon/vocabulary.js";
import { atLeastIn, goalsIn, type LinkedGoal } from "../../../link/pokemon/building.js";
import { splitList } from "../../../link/scenario.js";
import { choices, SelectField } from "../../controls/fields.js";
import { Fold, Layout, Notes } from "../../controls/panels.js";
import { StatGrid } from "../../controls/stat-grid.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { Conditions } from "../../views/battle/conditions.js";
import { MonsterCard } from "../../views/monster-card.js";
import { Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import type { PokemonKit } from "../kit.js";
import { GoalForm } from "./goal-form.js";
import { listOf } from "./packing.js";
import { fieldIn, RemoveButton, speciesName, withBuildingStyles } from "./shared.js";

const natureChoices = choices({ any: "The cheapest", own: "Keep its own" });
const oddsChoices = choices({ quoted: "No miss or crit", true: "True odds" });
const together = new Intl.ListFormat("en-GB");

function goalWords({ goal, move = "", uses, chance }: LinkedGoal, foe: string, { moves }: PokemonDex): string {
  if (goal === "outspeed") return `Outspeed ${foe}`;
  const attack = `${uses > 1 ? `${uses} × ` : ""}${moves.nameOf(move)}`;
  const words = goal === "survive" ? `Survive ${foe}’s ${attack}` : `Knock out ${foe} with ${attack}`;
  return chance < 1 ? `${words}, at least ${formatChance(chance)}` : words;
}

function outcomeWords({ spread, alone }: SpreadResult, place: number, noun?: string): string {
  if (spread) return `met, ${formatChance(spread.chances[place] ?? 0)}`;
  const cost = alone[place];
  if (typeof cost !== "number") return "out of reach";
  return noun ? `takes ${plural(cost, noun)} alone` : "met";
}

function Found({ own, spread, dex }: { own: PokemonProfile; spread: FoundSpread; dex: PokemonDex }): JSX.Element {
  const { edit } = useScenario();
  const { noun, usual } = trainingIn(dex);
  const isCapped = dex.generation >= 3;
  const { evs, nature, left } = spread;
  const isApplied = (!isCapped || own.nature.name === nature) && stats.every((stat) => evs[stat] === own.evs[stat]);
  const changes = stats.map((stat) => [`a.evs.${stat}`, evs[stat] === usual ? undefined : String(evs[stat])]);
  if (isCapped) changes.push(["a.nature", nature.toLowerCase()]);
  return (
    <div class="goal">
      <p>
        <strong class="spread-line">{isCapped ? writeSpread(evs, 0) || `No ${noun}s` : "Full training"}</strong>
        {isCapped ? `${nature} nature, ${plural(left, noun)} left over` : "meets every goal"}
      </p>
      <button type="button" disabled={isApplied} onClick={() => edit(Object.fromEntries(changes))}>
        {isApplied ? "Has it" : "Apply"}
      </button>
    </div>
  );
}

function clashWords(clash: readonly number[], isCapped: boolean): string {
  const goals = together.format(clash.map((place) => String(place + 1)));
  if (!isCapped) return `Full training misses goal ${goals}`;
  return clash.length === 1 ? `No spread meets goal ${goals}` : `Goals ${goals} clash`;
}

function Spread({ kit }: { kit: PokemonKit }): JSX.Element {
  const { link } = kit;
  const { scenario, set, hasProblem } = useScenario();
  const { dex } = link.rules(scenario);
  const { noun, label, usual } = trainingIn(dex);
  const isCapped = dex.generation >= 3;
  const own = link.profile(scenario, "a") as PokemonProfile;
  const input = useAnswer((given) => {
    const assume = given["spread.odds"] === "quoted" ? { hit: true, critical: false } : undefined;
    const field = fieldIn(link, given);
    return {
      monster: link.monster(given, "a"),
      goals: goalsIn(given.goals, link.monsterKeys).map((goal) => ({ ...goal, field, assume })),
      natures: given["spread.nature"] === "own" ? [own.nature.name] : undefined,
      atLeast: atLeastIn(given),
    };
  });
  const { goals } = input;
  const work = useJob(kit, "spread", goals.length > 0 ? input : undefined);
  const { result } = work;
  const remove = (place: number): void =>
    void set("goals", listOf(splitList(scenario.goals ?? "").toSpliced(place, 1)));

  const answer = (
    <>
      <h2>
        {isCapped ? "The cheapest spread" : "Goals"} for your {own.name}
      </h2>
      {goals.length === 0 && <p class="hint">Choose a foe, and add a goal against it. Then choose the next.</p>}
      {result?.spread && <Found {...{ own, dex }} spread={result.spread} />}
      {goals.length > 0 && !result?.spread && (
        <strong class="spread-line">{result ? clashWords(result.clash, isCapped) : "…"}</strong>
      )}
    </>
  );
  const listed = goals.length > 0 && (
    <ol class="card building-list" aria-label="Goals">
      {goals.map((goal, place) => {
        const words = goalWords(goal, speciesName(link, scenario, goal.foe), dex);
        const { item, nature, evs } = link.rules(scenario).profile(goal.foe);
        const build = [
          nature.raised && nature.name,
          writeSpread(evs, usual) || (isCapped ? `no ${noun}s` : "full training"),
          item,
        ];
        return (
          <li key={place} data-clashes={result?.clash.includes(place)}>
            <span>
              {place + 1}. {words}
              {result && <strong>: {outcomeWords(result, place, isCapped ? noun : undefined)}</strong>}
              <small class="goal-foe">{build.filter(Boolean).join(", ")}</small>
            </span>
            <RemoveButton name={`goal ${place + 1}`} onClick={() => remove(place)} />
          </li>
        );
      })}
    </ol>
  );
  return (
    <Layout
      answer={answer}
      isBusy={work.isRunning}
      notes={[listed, <Notes key="notes" notes={result?.notes ?? []} />]}
      left={<MonsterCard kit={kit} side="a" />}
      right={[<MonsterCard key="b" kit={kit} side="b" />, <GoalForm key="goal" kit={kit} />]}
    >
      <Progress label="Progress of the search" work={work} />
      <div class="card folds">
        <Fold title={isCapped ? "Nature, odds and minimums" : "Odds"} isNeeded={hasProblem("spread")}>
          <div class="fields pairs">
            {isCapped && <SelectField name="spread.nature" label="Nature" options={natureChoices} />}
            <SelectField name="spread.odds" label="Odds" options={oddsChoices} />
          </div>
          {isCapped && <StatGrid name="spread.atLeast" label={`${label} to spend in any case`} statNames={statNames} />}
        </Fold>
        <Conditions kit={kit} />
      </div>
    </Layout>
  );
}

export const SpreadView: FunctionComponent<{ kit: PokemonKit }> = withBuildingStyles(Spread);
