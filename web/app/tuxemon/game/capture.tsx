import type { JSX } from "preact";
import { formatChance, formatNumber } from "../../../lib/format.js";
import type { Capture, CaptureFactors, CaptureInput } from "../../../lib/tuxemon/game/capture.js";
import type { GameProfile, LightGameRules } from "../../../lib/tuxemon/game/types.js";
import type { Scenario } from "../../../link/scenario.js";
import { throwIn } from "../../../link/tuxemon/capture.js";
import { Layout, Notes, Panel } from "../../controls/panels.js";
import { type Column, Table } from "../../controls/table.js";
import { Bar } from "../../parts/bar.js";
import { LineChart } from "../../parts/charts/lines.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { ThrowerCard, ThrowPanel, WildCard } from "./capture-fields.js";
import type { GameKit } from "./kit.js";

interface Props {
  kit: GameKit;
  target: GameProfile;
}

function useThrow<T>({ link }: GameKit, ask: (rules: LightGameRules, input: CaptureInput) => T): T {
  const inputOf = (scenario: Scenario): CaptureInput =>
    throwIn(scenario, link.monster(scenario, "a"), link.monster(scenario, "b"));
  return useAnswer((scenario) => ask(link.rules(scenario), inputOf(scenario)));
}

function formatThrows(throws: number | null): string {
  if (throws === null) return "–";
  return throws >= 1e6 ? "over a million" : formatNumber(throws, throws < 10 ? 2 : throws < 100 ? 1 : 0);
}

function CaptureAnswer({ result, target }: { result: Capture; target: GameProfile }): JSX.Element {
  const { ball, chance, expectedThrows } = result;
  const throws = formatThrows(expectedThrows);
  return (
    <>
      <div class="answer-title">
        <h2>
          {ball} on {target.name}
        </h2>
        <span class="hint">
          {target.hp} / {target.stats.hp} HP
        </span>
      </div>
      <p class="answer-figure">
        <span>
          <strong>{chance === null ? "Not modelled" : formatChance(chance)}</strong> {chance !== null && "a throw"}
        </span>{" "}
        {expectedThrows !== null && <span>{`${throws} ${throws === "1" ? "throw" : "throws"} on average`}</span>}
      </p>
      {chance !== null && <Bar thick parts={[[chance, "good"]]} />}
    </>
  );
}

function HpChart({ kit, target }: Props): JSX.Element | null {
  const [healthy = [], ailing = []] = useThrow(kit, (rules, input) => {
    const badStatus = rules.dex.statuses.all.find(({ category }) => category === "negative")?.slug;
    return [undefined, badStatus].map((status) => rules.captureByHp({ ...input, target: { ...input.target, status } }));
  });
  if (healthy.length === 0) return null;
  const lines = [
    { name: "No bad status", odds: healthy },
    { name: "Bad status", odds: ailing },
  ];
  const axis = { at: (index: number): string => `${index + 1} HP`, start: target.hp - 1 };
  const throwsOf = lines.map(({ name, odds }) => ({ name, values: odds.flatMap((each) => each.expectedThrows ?? []) }));
  return (
    <>
      <Panel title="Chance by HP left">
        <LineChart
          {...axis}
          label="Capture chance by HP"
          series={lines.map(({ name, odds }) => ({ name, values: odds.map(({ chance }) => chance) }))}
          format={formatChance}
          top={1}
        />
      </Panel>
      {throwsOf.every(({ values }) => values.length > 0) && (
        <Panel title="Throws on average">
          <LineChart {...axis} label="Expected throws by HP" series={throwsOf} format={formatThrows} />
        </Panel>
      )}
    </>
  );
}

function BallTable({ kit }: { kit: GameKit }): JSX.Element {
  const { scenario, edit } = useScenario();
  const { balls } = kit.link.rules(scenario).dex;
  const rows = useThrow(kit, (rules, { ball, ...scene }) => rules.captureByBall(scene));
  const columns: Column<Capture>[] = [
    {
      id: "name",
      label: "Ball",
      value: ({ ball }) => ball,
      cell: ({ ball, notes }) => (
        <button type="button" class="row-link" onClick={() => edit({ ball: balls.find(ball)?.slug })}>
          <span>{ball}</span> {notes.length > 0 && <span class="hint">has a note</span>}
        </button>
      ),
    },
    {
      id: "chance",
      label: "Chance",
      value: ({ chance }) => chance ?? -1,
      cell: ({ chance }) => (chance === null ? "Not modelled" : formatChance(chance)),
    },
    {
      id: "throws",
      label: "Throws",
      value: ({ expectedThrows }) => expectedThrows ?? Number.MAX_VALUE,
      cell: ({ expectedThrows }) => formatThrows(expectedThrows),
    },
  ];
  return (
    <Panel title="Every ball">
      <Table label="Capture chance by ball" columns={columns} rows={rows} pageSize={10} />
    </Panel>
  );
}

function Factors({ factors }: { factors: CaptureFactors }): JSX.Element {
  const rows = {
    "Catch rate": formatNumber(factors.catchRate),
    Status: `×${factors.status}`,
    Ball: `×${formatNumber(factors.ball, 3)}`,
    "Shake limit": formatNumber(factors.shakeLimit),
    Resistance: `×${[...new Set(factors.resistance)].join(" to ×")}`,
  };
  return (
    <Panel title="The working">
      <dl class="steps">
        {Object.entries(rows).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        Four shakes each roll 0 to 65536, and none may pass the limit times the resistance. So a higher resistance makes
        capture easier.
      </p>
    </Panel>
  );
}

export function CaptureView({ kit }: { kit: GameKit }): JSX.Element {
  const result = useThrow(kit, (rules, input) => rules.capture(input));
  const target = useThrow(kit, (rules, input) => rules.profile(input.target));
  return (
    <Layout
      answer={<CaptureAnswer {...{ result, target }} />}
      notes={<Notes notes={result.notes} />}
      left={
        <>
          <WildCard {...{ kit, target }} />
          <ThrowPanel kit={kit} />
        </>
      }
    >
      <HpChart {...{ kit, target }} />
      <BallTable kit={kit} />
      {result.factors && <Factors factors={result.factors} />}
      <ThrowerCard kit={kit} />
    </Layout>
  );
}
