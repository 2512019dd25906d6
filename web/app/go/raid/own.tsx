import type { JSX } from "preact";
import { movesText } from "../../../lib/go/raid-words.js";
import { raidQuestionOf } from "../../../link/go/raid.js";
import { Notes, Panel } from "../../controls/panels.js";
import { Switches } from "../../controls/switches.js";
import { CopyLine } from "../../parts/copy-button.js";
import { useAnswer } from "../../session/use-scenario.js";
import { Held, Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import { MonsterCard, shadowSwitch, type ViewProps } from "../fields.js";
import { MovesField } from "../moves-field.js";
import { SavePokemon } from "../saved.js";
import { Outlook } from "./answer.js";
import { List, Row } from "./list.js";
import { goLoading } from "./loading.js";

const mostSets = 4;

/** The Pokémon that every other view is about, against this boss. `said` are the notes that stand above already. */
export function OwnAttacker({ link, said = [] }: ViewProps & { said?: readonly string[] }): JSX.Element {
  const input = useAnswer((scenario) => {
    const { boss, field, eliteMoves } = raidQuestionOf(scenario);
    return { boss, field, eliteMoves, attacker: link.monster(scenario, "a") };
  });
  const { attacker } = input;
  const { name } = link.rules.profile(attacker);
  const { fast, charged } = link.rules.learnset(attacker.species);
  const hasMoves = attacker.moves !== undefined || (fast.length > 0 && charged.length > 0);
  const work = useJob(goLoading, "raider", hasMoves ? input : undefined);
  const { result } = work;
  return (
    <>
      <MonsterCard link={link}>
        <MovesField link={link} use="raid" best={result && [result.fast.slug, result.charged.slug]} />
        <Switches label="Your state" switches={[shadowSwitch("a")]} />
        <SavePokemon link={link} />
      </MonsterCard>
      <Panel title={`Your ${name} in this raid`}>
        <Held isWaiting={work.isRunning}>
          {!hasMoves && <p class="empty">The game’s data has no moves for it. Choose some above.</p>}
          {work.error && <Progress label="Working out your Pokémon’s figures" work={work} />}
          {result && (
            <>
              <Outlook outlook={result} boss={result.boss} whose="six of it, by estimate" />
              <List label="Its best moves">
                {result.movesets.slice(0, mostSets).map((set) => (
                  <li key={movesText(set)}>
                    <Row set={set} best={result} rankBy="score" />
                  </li>
                ))}
              </List>
              <Notes notes={result.notes.slice(1).filter((note) => !said.includes(note))} />
              <CopyLine text={result.text} />
            </>
          )}
        </Held>
      </Panel>
    </>
  );
}
