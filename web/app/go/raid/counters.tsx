import type { JSX } from "preact";
import type { GoRaidCounter, GoRaidCounters, GoRaidRanking } from "../../../lib/go/raid-types.js";
import { countersTable } from "../../../lib/go/raid-words.js";
import { formatCount, formatIvs, formatStat } from "../../../lib/go/words.js";
import { listOf } from "../../../lib/names.js";
import { raidConditions } from "../../../link/go/raid.js";
import { type MonsterValue, placing } from "../../../link/monster.js";
import { splitList } from "../../../link/scenario.js";
import { ExportButtons } from "../../parts/export-buttons.js";
import { useKept, useScenario } from "../../session/use-scenario.js";
import { useCaption } from "../../views/caption.js";
import type { ViewProps } from "../fields.js";
import type { SavedPokemon } from "../saved.js";
import { List, Ranked, Row } from "./list.js";

const pageSize = 10;

const asMonster = ({ species, level, shadow, fast, charged }: GoRaidCounter): MonsterValue => ({
  species,
  build: { level: String(level), shadow: shadow ? "true" : undefined, moves: `${fast.slug},${charged.slug}` },
});

function Details({ link, counter, saved }: ViewProps & { counter: GoRaidCounter; saved?: SavedPokemon }): JSX.Element {
  const { edit } = useScenario();
  const { name, species, level, ivs, fast, charged, bossDps, faints, notes } = counter;
  const open = (): unknown =>
    edit((whole) => ({ ...placing(link, whole, "a", saved?.value ?? asMonster(counter)), view: "stats" }));
  const leaveOut = (): unknown =>
    edit((whole) => ({ "raid.without": [...splitList(whole["raid.without"] ?? ""), species].join() }));
  return (
    <div class="stack">
      <p class="hint">
        Lv {level} {name} {formatIvs(ivs)}. {fast.name} deals {fast.damage}, and {charged.name} {charged.damage}. It
        takes {formatStat(bossDps)} a second, so a trainer alone loses {formatCount(faints)} Pokémon. {notes.join(" ")}
      </p>
      <div class="buttons">
        <button type="button" class="quiet" onClick={open}>
          Stats and cost
        </button>
        {!saved && (
          <button type="button" class="quiet" onClick={leaveOut}>
            Leave this species out
          </button>
        )}
      </div>
    </div>
  );
}

interface Props extends ViewProps {
  result: GoRaidCounters;
  rankBy: GoRaidRanking;
  /** The attackers, if they are the user's own. */
  saved?: readonly SavedPokemon[];
}

export function Counters({ link, result, rankBy, saved }: Props): JSX.Element | null {
  const [shown, setShown] = useKept("counters", pageSize);
  // The answer's own line names the raid's conditions, and those of your Pokémon do not bear on the list.
  const caption = useCaption([...raidConditions, "a.shadow", "a.moves"]);
  const { counters, party, boss, count } = result;
  const [best] = counters;
  if (!best || !party) return null;
  const ownOf = ({ index = -1 }: GoRaidCounter): SavedPokemon | undefined => saved?.[index];
  function nameOf(counter: GoRaidCounter): string {
    const own = ownOf(counter);
    if (!own) return counter.name;
    return `Lv\u00a0${counter.level} ${counter.name.endsWith(own.name) ? counter.name : own.name}`;
  }
  return (
    <>
      <List label="Best counters">
        {counters.slice(0, shown).map((counter) => (
          <li key={counter.index ?? counter.name}>
            <details>
              <summary>
                <Row set={counter} {...{ best, rankBy }} title={<Ranked counter={counter} name={nameOf(counter)} />} />
              </summary>
              <Details {...{ link, counter }} saved={ownOf(counter)} />
            </details>
          </li>
        ))}
      </List>
      {counters.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown * 3)}>
          Show more ({counters.length - shown} left)
        </button>
      )}
      <p class="hint">
        The boss has {formatCount(boss.hp)} HP. The party above, with one Mega at most, is{" "}
        {listOf(party.members.map(nameOf), "and")}.
      </p>
      <p class="hint">
        {count > counters.length && `The best ${counters.length} of ${formatCount(count)}. `}DPS is damage a second, TDO
        the damage dealt before fainting, and the score DPS<sup>¾</sup> × TDO<sup>¼</sup>. A row’s time and trainers are
        for parties of six like it. Tap one for more.
      </p>
      <ExportButtons
        name={`raid-${boss.species}`}
        table={() => ({ ...countersTable(counters), caption: caption(result.text, ...result.notes) })}
      />
    </>
  );
}
