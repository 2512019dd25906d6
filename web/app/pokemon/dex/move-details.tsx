import type { JSX } from "preact";
import type { PokemonMoveRecord } from "../../../lib/pokemon/records.js";
import { moveEffects } from "../../../lib/pokemon/words/effects.js";
import { moveNotes } from "../../../lib/pokemon/words/notes.js";
import { Notes } from "../../controls/panels.js";
import { useScenario } from "../../session/use-scenario.js";
import { openingMove } from "../../views/dex/view.js";
import type { PokemonKit } from "../kit.js";
import { moveFacts } from "./entry-facts.js";
import { Facts } from "./facts.js";

export function MoveDetails({ kit, move }: { kit: PokemonKit; move: PokemonMoveRecord }): JSX.Element {
  const { scenario, edit } = useScenario();
  const effects = moveEffects(move);
  return (
    <section class="stack entry" aria-label={`About ${move.name}`}>
      <Facts facts={moveFacts(move, kit.link.rules(scenario).dex.generation)} />
      {effects.length > 0 && (
        <ul class="effects" aria-label="What else it does">
          {effects.map((effect) => (
            <li key={effect}>{effect}</li>
          ))}
        </ul>
      )}
      <Notes notes={moveNotes(move)} />
      <div class="buttons">
        <button type="button" onClick={() => edit((whole) => openingMove(kit, whole, move.slug))}>
          Try it in Battle
        </button>
      </div>
    </section>
  );
}
