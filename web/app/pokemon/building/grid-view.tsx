import type { FunctionComponent, JSX } from "preact";
import { formatChance, formatShareOfHp, plural } from "../../../lib/format.js";
import type { GridAttack, GridCell } from "../../../lib/pokemon/building/types.js";
import type { PokemonMonster } from "../../../lib/pokemon/types.js";
import { teamIn } from "../../../link/pokemon/building.js";
import { Answer, Notes } from "../../controls/panels.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";
import { Conditions } from "../../views/battle/conditions.js";
import { Held, Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import type { PokemonKit } from "../kit.js";
import type { Foe } from "./jobs.js";
import { fieldIn, metagameIn, opening, speciesName, withBuildingStyles } from "./shared.js";
import { TeamFold } from "./team-fold.js";

/** As many as fit 320 px with a full-size tap. A larger team goes on in another table. */
const mostColumns = 6;
const mostNamed = 4;
const tones = { a: "good", b: "bad" };

const turnsOf = (attack: GridAttack | null): string =>
  !attack?.turns ? "–" : attack.turns > 9 ? "9+" : `${attack.turns}`;

function attackWords(attack: GridAttack | null): string {
  if (!attack?.turns) return "no likely knockout";
  const { move, min, max, maxHp, turns, chance } = attack;
  return `${move} ${formatShareOfHp(min, max, maxHp)}, knockout in ${plural(turns, "turn")} (${formatChance(chance)})`;
}

function cellWords(own: string, foe: string, { deals, takes, first, winner }: GridCell): string {
  const verdict = winner ? { a: "beats", b: "loses to" }[winner] : "is even with";
  const order = first === 1 ? "Moves first" : first === 0 ? "Moves second" : `Moves first ${formatChance(first)}`;
  return `${own} ${verdict} ${foe}. Deals ${attackWords(deals)}. Takes ${attackWords(takes)}. ${order}.`;
}

interface TableProps {
  kit: PokemonKit;
  yours: PokemonMonster[];
  foes: Foe[];
  cells: GridCell[][];
}

function GridTable({ kit: { link }, yours, foes, cells }: TableProps): JSX.Element {
  const { scenario, edit } = useScenario();
  const names = yours.map((monster) => speciesName(link, scenario, monster));
  return (
    <table
      class="team-grid"
      data-few={yours.length < 3}
      aria-label={`Matchups of ${names.join(", ")}`}
      style={{ "--columns": yours.length }}
    >
      <thead>
        <tr>
          <th scope="col">Foe</th>
          {names.map((name, place) => (
            <th key={place} scope="col">
              <span>{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {foes.map((foe, row) => (
          <tr key={row}>
            <th scope="row">{foe.name}</th>
            {yours.map((own, column) => {
              const cell = cells[column]?.[row] as GridCell;
              const words = cellWords(names[column] as string, foe.name, cell);
              return (
                <td key={column} data-tone={cell.winner ? tones[cell.winner] : "muted"}>
                  <button
                    type="button"
                    title={words}
                    aria-label={words}
                    data-winner={cell.winner}
                    onClick={() => edit((whole) => opening(link, whole, foe.monster, own))}
                  >
                    <span data-first={cell.first >= 0.5}>{turnsOf(cell.deals)}</span>
                    <span data-first={cell.first <= 0.5}>{turnsOf(cell.takes)}</span>
                  </button>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Grid({ kit }: { kit: PokemonKit }): JSX.Element {
  const { link } = kit;
  const { scenario } = useScenario();
  const nameOf = (monster: PokemonMonster): string => speciesName(link, scenario, monster);
  const input = useAnswer((given) => {
    const [yours = [], theirs = []] = ["grid.yours", "grid.theirs"].map((key) => teamIn(given[key], link.monsterKeys));
    return {
      a: yours.length > 0 ? yours : [link.monster(given, "a")],
      b: theirs.length > 0 ? theirs.map((monster) => ({ name: nameOf(monster), monster })) : undefined,
      field: fieldIn(link, given),
      assume: link.attack(given, "a", "").assume,
      metagame: metagameIn(link, given),
    };
  });
  const work = useJob(kit, "grid", input);
  const { cells = [], foes = [], origin, notes = [] } = work.result ?? {};
  const unbeaten = foes.filter((_, row) => !cells.some((column) => column[row]?.winner === "a"));
  const named = unbeaten.slice(0, mostNamed).map(({ monster }) => nameOf(monster));
  const starts = input.a.flatMap((_, place) => (place % mostColumns === 0 ? place : []));
  return (
    <div class="layout layout-two building-unpinned">
      <Answer isBusy={work.isRunning}>
        <h2>Against {origin ? `the top ${foes.length} of ${origin.name}` : input.b ? "their team" : "the format"}</h2>
        <p class="answer-figure">
          <span>
            <strong>{work.result ? `${foes.length - unbeaten.length} of ${foes.length}` : "?"}</strong> lose to one of
            yours
          </span>
        </p>
        {named.length > 0 && (
          <p class="hint">
            None of yours beats {named.join(", ")}
            {unbeaten.length > mostNamed && ` or ${unbeaten.length - mostNamed} more`}.
          </p>
        )}
      </Answer>
      <div class="layout-left stack">
        <div class="card folds">
          <TeamFold kit={kit} team="yours" standIn={`Only ${link.profile(scenario, "a").name}, until you add a team`} />
          <TeamFold kit={kit} team="theirs" standIn="The format’s top thirty, until you add a team" />
          <Conditions kit={kit} />
        </div>
      </div>
      <div class="layout-more stack">
        <Progress label="Progress of the grid" work={work} />
        <Held isWaiting={work.isRunning}>
          {work.result && (
            <section class="card grid-card" aria-label="Grid">
              <p class="hint">
                Turns to a likely knockout: yours, then the foe’s. The winner’s is bold, and whoever moves first is
                underlined. Tap a cell for its damage.
              </p>
              {starts.map((start) => (
                <GridTable
                  key={start}
                  {...{ kit, foes }}
                  yours={input.a.slice(start, start + mostColumns)}
                  cells={cells.slice(start, start + mostColumns)}
                />
              ))}
              <p class="hint">
                Each repeats its best attack; recoil, set-up and switching are left out. {origin?.source}
              </p>
            </section>
          )}
        </Held>
        <Notes notes={notes} />
      </div>
    </div>
  );
}

export const GridView: FunctionComponent<{ kit: PokemonKit }> = withBuildingStyles(Grid);
