import type { JSX } from "preact";
import { factsThatApply } from "../../../lib/format.js";
import type { GoBreakpoints, GoDamageSteps, GoFoeBreakpoints } from "../../../lib/go/breakpoint-types.js";
import { sideText, wayText } from "../../../lib/go/breakpoint-words.js";
import { battleOf, facesSeveral, isFoeFitted } from "../../../link/go/breakpoint-keys.js";
import type { Side } from "../../../link/monster.js";
import { owners } from "../../../link/words.js";
import { choices, InputField, Segments, SelectField } from "../../controls/fields.js";
import { Fold, Layout, Panel } from "../../controls/panels.js";
import { StatGrid } from "../../controls/stat-grid.js";
import { Switches, Toggle } from "../../controls/switches.js";
import { useScenario } from "../../session/use-scenario.js";
import { Progress } from "../../work/progress.js";
import { FoeListEditor } from "../arena/foe-list.js";
import { MonsterCard, priceSwitches, shadowSwitch, type ViewProps } from "../fields.js";
import { LeagueField } from "../league-field.js";
import { MonsterNotes } from "../monster-notes.js";
import { MovesField } from "../moves-field.js";
import { BossCard, friends, weatherChoices } from "../raid/fields.js";
import { type WholeProps, withWholeRules } from "../whole-rules.js";
import { BreakpointsAnswer, useBreakpoints } from "./answer.js";
import { FoeSteps } from "./steps.js";

const battles = choices({ league: "League", gym: "Gym", raid: "Raid" });
const megas = choices({ none: "None", "other-type": "Another type", "same-type": "The move’s type" });

function Stages({ side }: { side: Side }): JSX.Element {
  const statNames = { attack: "Attack", defense: "Defense" };
  return <StatGrid name={`${side}.stages`} label={`${owners[side]} stages`} range={[-4, 4]} statNames={statNames} />;
}

function BattlePanel({ link }: ViewProps): JSX.Element {
  const { scenario, edit, hasProblem } = useScenario();
  const [battle, isList] = [battleOf(scenario), facesSeveral(scenario)];
  const against = (label: string, value: "one" | "list"): JSX.Element => (
    <button
      type="button"
      aria-pressed={isList === (value === "list")}
      onClick={() => edit({ "points.against": value })}
    >
      {label}
    </button>
  );
  return (
    <section class="card" aria-label="Battle">
      <Segments name="points.in" label="Kind of battle" options={battles} />
      {battle !== "raid" && (
        <fieldset class="segments" name="points.against" aria-label="Foes">
          {against("One foe", "one")}
          {against("My list", "list")}
        </fieldset>
      )}
      <Fold
        title={battle === "league" ? "League and limits" : "Boosts and limits"}
        summary={battle === "league" ? (link.leagueRecord(scenario)?.name ?? `${scenario.cpCap} CP`) : undefined}
        isNeeded={hasProblem("levelCap", "ivFloor")}
      >
        {battle === "league" && <LeagueField link={link} />}
        <div class="fields">
          {battle === "gym" && <SelectField name="raid.weather" label="Weather" options={weatherChoices} />}
          <SelectField name="raid.friendship" label="Friend present" options={friends} />
          <SelectField name="points.megaBoost" label="Ally’s Mega" options={megas} />
          <InputField name="levelCap" label="Level cap" takes="decimal" />
          <InputField name="ivFloor" label="IV floor" />
        </div>
        <Stages side="a" />
        <Stages side="b" />
      </Fold>
    </section>
  );
}

function Foes({ link }: ViewProps): JSX.Element {
  const { scenario, reads, edit } = useScenario();
  if (battleOf(scenario) === "raid") return <BossCard link={link} />;
  if (facesSeveral(scenario))
    return (
      <Panel title="Foes">
        <FoeListEditor link={link} />
      </Panel>
    );
  return (
    <MonsterCard link={link} side="b">
      <MovesField link={link} side="b" use={battleOf(scenario) === "league" ? "trainer" : "raid"} />
      <Switches label="Foe’s state" switches={[shadowSwitch("b")]}>
        {reads("levels") && (
          <Toggle
            name="levels"
            label="Fit level to the cap"
            isOn={isFoeFitted(scenario)}
            onChange={(isOn) => edit({ levels: isOn ? "league" : "own" })}
          />
        )}
      </Switches>
    </MonsterCard>
  );
}

function summaryOf({ dealt, taken, priority }: GoFoeBreakpoints): string {
  const text = (verb: string, { damage, steps: [next] }: GoDamageSteps): string =>
    `${verb} ${damage}${next ? ` (${next.damage} ${wayText(next)})` : ""}`;
  const order = priority && { win: "first", tie: "tied", lose: "second" }[priority.now];
  return factsThatApply([text("Deal", dealt), text("take", taken), order ?? undefined]).join(" · ");
}

const hasSteps = ({ dealt, taken, priority }: GoFoeBreakpoints): boolean =>
  dealt.steps.length + taken.steps.length > 0 || (priority?.now ?? "win") !== "win";

function Details({ result: { monster, foes } }: { result: GoBreakpoints }): JSX.Element {
  const [only] = foes.length === 1 ? foes : [];
  if (only)
    return (
      <Panel title="What it takes">
        <FoeSteps own={monster} foe={only} />
        {hasSteps(only) && <p class="hint">Where no level gets there, a row gives IVs that do. Tap a row to try it.</p>}
      </Panel>
    );
  return (
    <div class="card folds">
      {foes.map((foe, place) => (
        <Fold key={place} title={foe.name} summary={summaryOf(foe)}>
          <p class="hint">{sideText(foe)}</p>
          <FoeSteps own={monster} foe={foe} />
        </Fold>
      ))}
    </div>
  );
}

function View({ link }: WholeProps): JSX.Element {
  const use = battleOf(useScenario().scenario) === "league" ? "trainer" : "raid";
  const { result, work } = useBreakpoints(link);
  const isAnswered = typeof result !== "string";
  const own = (
    <>
      <MonsterCard link={link}>
        <MovesField {...{ link, use }} />
        <Switches label="Its history" switches={priceSwitches} />
      </MonsterCard>
      <BattlePanel link={link} />
    </>
  );
  return (
    <Layout
      answer={<BreakpointsAnswer result={result} isPinned />}
      isBusy={work.isRunning}
      notes={<MonsterNotes link={link} notes={isAnswered ? result.notes : []} />}
      left={own}
      right={<Foes link={link} />}
    >
      <Progress label="Progress of the breakpoints" work={work} />
      {isAnswered && <Details result={result} />}
    </Layout>
  );
}

export const BreakpointsView = withWholeRules<ViewProps>(View);
