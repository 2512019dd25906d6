import type { FunctionComponent, JSX } from "preact";
import { plural } from "../../../lib/format.js";
import type { SpeedTier } from "../../../lib/pokemon/building/types.js";
import type { PokemonProfile } from "../../../lib/pokemon/types.js";
import { fieldConditions, sideConditions, stats, trainingIn } from "../../../lib/pokemon/vocabulary.js";
import { choices, Segments } from "../../controls/fields.js";
import { Layout, Notes, Panel } from "../../controls/panels.js";
import { Switches, Toggle } from "../../controls/switches.js";
import { useAnswer, useKept, useScenario } from "../../session/use-scenario.js";
import { Conditions } from "../../views/battle/conditions.js";
import { MonsterCard } from "../../views/monster-card.js";
import { Held, Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import type { PokemonKit } from "../kit.js";
import type { Foe } from "./jobs.js";
import { fieldIn, metagameIn, speciesName, withBuildingStyles } from "./shared.js";

const foeChoices = choices({ "as-they-are": "As they are", scarf: "Scarf", paralysed: "Paralysed" });
const foeChanges: Record<string, object> = { scarf: { item: "choice-scarf" }, paralysed: { status: "paralysis" } };
/** Tiers shown on each side of your own, until all are asked for. */
const nearby = 6;

/** The foes that share a Speed, and need the same of you. */
interface Tier extends SpeedTier {
  names: string[];
}

function merged(tiers: readonly SpeedTier[], nameOf: (tier: SpeedTier) => string): Tier[] {
  const alike = new Map<string, Tier>();
  for (const tier of tiers) {
    const key = [tier.speed, tier.first, tier.evs].join();
    alike.set(key, { ...tier, names: [...new Set([...(alike.get(key)?.names ?? []), nameOf(tier)])] });
  }
  return [...alike.values()];
}

function Modifiers({ kit: { link }, own }: { kit: PokemonKit; own: PokemonProfile }): JSX.Element {
  const { scenario, set } = useScenario();
  const { dex } = link.rules(scenario);
  const hasScarf = Boolean(dex.items.find("choice-scarf"));
  const switches = [
    { name: "field.attackerSide.tailwind", label: "Your Tailwind", since: sideConditions.tailwind },
    { name: "field.defenderSide.tailwind", label: "Their Tailwind", since: sideConditions.tailwind },
    { name: "field.trickRoom", label: "Trick Room", since: fieldConditions.trickRoom },
  ].filter(({ since }) => since <= dex.generation);
  return (
    <Panel title="What changes Speed">
      <Switches label="Speed control" switches={switches}>
        {hasScarf && (
          <Toggle
            label="Your Scarf"
            isOn={own.item === "Choice Scarf"}
            onChange={(isOn) => set("a.item", isOn ? "choice-scarf" : undefined)}
          />
        )}
        <Toggle
          label="You are paralysed"
          isOn={scenario["a.status"]?.toLowerCase().startsWith("par")}
          onChange={(isOn) => set("a.status", isOn ? "paralysis" : undefined)}
        />
      </Switches>
      <p class="hint">Every foe:</p>
      <Segments
        name="speed.foes"
        label="Every foe"
        options={foeChoices.filter(({ slug }) => hasScarf || slug !== "scarf")}
      />
    </Panel>
  );
}

interface NextProps {
  kit: PokemonKit;
  own: PokemonProfile;
  next: SpeedTier;
  name: string;
  isReversed: boolean;
}

function NextTier({ kit, own, next: { evs, evsWithNature, speed }, name, isReversed }: NextProps): JSX.Element {
  const { scenario, edit } = useScenario();
  const { noun, total, usual } = trainingIn(kit.link.rules(scenario).dex);
  const amount = (count: number): string => `${isReversed ? "at most " : ""}${plural(count, `Speed ${noun}`)}`;
  const over = stats.reduce((sum, stat) => sum + (stat === "spe" ? (evs ?? 0) : own.evs[stat]), 0) - total;
  const withNature = `${amount(evsWithNature ?? 0)} and a nature that ${isReversed ? "lowers" : "raises"} Speed`;
  const way = evs !== null ? amount(evs) : evsWithNature !== null ? withNature : "no spread does it";
  return (
    <div class="goal next-tier">
      <p>
        <strong>
          To pass {name} ({speed}):
        </strong>{" "}
        {way}.{evs !== null && over > 0 && ` Free ${plural(over, noun)} from its other stats first.`}
      </p>
      {evs !== null && over <= 0 && (
        <button type="button" onClick={() => edit({ "a.evs.spe": evs === usual ? undefined : String(evs) })}>
          Apply
        </button>
      )}
    </div>
  );
}

function Speed({ kit }: { kit: PokemonKit }): JSX.Element {
  const { link } = kit;
  const { scenario } = useScenario();
  const [showsAll, setShowsAll] = useKept("all", false);
  const own = link.profile(scenario, "a") as PokemonProfile;
  const input = useAnswer((given) => ({
    monster: link.monster(given, "a"),
    field: fieldIn(link, given),
    metagame: metagameIn(link, given),
    change: foeChanges[given["speed.foes"] ?? ""] ?? {},
  }));
  const work = useJob(kit, "speed", input);
  const { speed, tiers = [], next, foes = [], origin, notes = [] } = work.result ?? {};
  const isReversed = Boolean(input.field.trickRoom);
  const { label } = trainingIn(link.rules(scenario).dex);

  function nameOf(tier: SpeedTier): string {
    const { monster } = foes[tier.foe] as Foe;
    const isScarfed = monster.item === "choice-scarf" && scenario["speed.foes"] !== "scarf";
    return `${isScarfed ? "Scarf " : ""}${speciesName(link, scenario, monster)}`;
  }
  const rows = merged(tiers, nameOf);
  const place = rows.findLastIndex(({ first }) => first < 1) + 1;
  const [from, to] = showsAll ? [0, rows.length] : [Math.max(0, place - nearby), place + nearby];
  const count = (chance: number): number => tiers.filter(({ first }) => first === chance).length;
  const rowOf = ({ foe, speed: figure, names, first, evs, evsWithNature }: Tier): JSX.Element => (
    <tr key={foe}>
      <th scope="row">{figure}</th>
      <td>
        {names.join(", ")} {first === 0.5 && <small>tie</small>}
      </td>
      <td class="number">{evs ?? "–"}</td>
      <td class="number">{evsWithNature ?? "–"}</td>
    </tr>
  );

  const answer = (
    <>
      <h2>
        Your {own.name}
        {origin && ` in ${origin.name}`}
      </h2>
      <p class="answer-figure">
        <span>
          <strong>{speed ?? "?"}</strong> Speed
        </span>
        {work.result && (
          <span>
            Moves before {count(1)} of {tiers.length} sets{count(0.5) > 0 && `, ties with ${count(0.5)}`}
          </span>
        )}
      </p>
    </>
  );
  return (
    <Layout
      answer={answer}
      isBusy={work.isRunning}
      notes={
        <Held isWaiting={work.isRunning}>
          {next && <NextTier {...{ kit, own, next, isReversed }} name={nameOf(next)} />}
        </Held>
      }
      left={[
        <Modifiers key="modifiers" {...{ kit, own }} />,
        <MonsterCard key="a" kit={kit} side="a" />,
        <div key="conditions" class="card folds">
          <Conditions kit={kit} />
        </div>,
      ]}
    >
      <Progress label="Progress of the tiers" work={work} />
      <Held isWaiting={work.isRunning}>
        {work.result && (
          <Panel title="Speed tiers">
            <table class="table speed-tiers">
              <caption>
                The first to move is on top. Beside each are the {isReversed ? "most" : "fewest"} {kit.points.noun} in
                Speed that pass it, with your nature and with the {isReversed ? "slowest" : "fastest"}.
              </caption>
              <thead>
                <tr>
                  <th scope="col">Speed</th>
                  <th scope="col">Sets</th>
                  <th scope="col" class="number">
                    {label}
                  </th>
                  <th scope="col" class="number">
                    {isReversed ? "−Spe" : "+Spe"}
                  </th>
                </tr>
              </thead>
              <tbody>
                {rows.slice(from, place).map(rowOf)}
                <tr data-result="true">
                  <th scope="row">{speed}</th>
                  <td colSpan={3}>Your {own.name}</td>
                </tr>
                {rows.slice(place, to).map(rowOf)}
              </tbody>
            </table>
            <button type="button" class="more" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? "Only the nearest" : `All ${rows.length} tiers`}
            </button>
            <p class="hint">{origin?.source}</p>
          </Panel>
        )}
      </Held>
      <Notes notes={notes} />
    </Layout>
  );
}

export const SpeedView: FunctionComponent<{ kit: PokemonKit }> = withBuildingStyles(Speed);
