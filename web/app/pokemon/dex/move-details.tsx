import type { JSX } from "preact";
import { formatChance, formatSigned } from "../../../lib/format.js";
import { titleCase } from "../../../lib/names.js";
import type { MoveFlag, PokemonMoveRecord } from "../../../lib/pokemon/records.js";
import { moveEffects } from "../../../lib/pokemon/words/effects.js";
import { moveNotes } from "../../../lib/pokemon/words/notes.js";
import { Notes } from "../../controls/panels.js";
import { useScenario } from "../../session/use-scenario.js";
import { openingMove } from "../../views/dex/view.js";
import type { PokemonKit } from "../kit.js";
import { Facts } from "./facts.js";

const targetNames: Record<PokemonMoveRecord["target"], string> = {
  foe: "One foe",
  foes: "All foes",
  self: "Its user",
  ally: "An ally",
  all: "All",
};

const kinds: MoveFlag[] = ["punch", "bite", "pulse", "sound", "bullet", "slicing", "wind", "powder"];

const yesOrNo = (isSo: boolean): string => (isSo ? "Yes" : "No");
const shareOfDamage = (share?: number): string | undefined => (share ? `${formatChance(share)} of damage` : undefined);

export function MoveDetails({ kit, move }: { kit: PokemonKit; move: PokemonMoveRecord }): JSX.Element {
  const { edit } = useScenario();
  const has = (flag: MoveFlag): boolean => move.flags.includes(flag);
  const isDamaging = move.category !== "status";
  const effects = moveEffects(move);
  const facts = {
    Power: move.power || (isDamaging ? "Varies" : "None"),
    Accuracy: move.accuracy === undefined ? "Never misses" : formatChance(move.accuracy),
    PP: `${move.pp}, at most ${move.maxPp}`,
    Priority: move.priority && formatSigned(move.priority),
    Targets: targetNames[move.target],
    Hits: isDamaging ? [move.hits].flat().join(" to ") : undefined,
    "Critical stage": isDamaging ? move.criticalStage && formatSigned(move.criticalStage) : undefined,
    Recoil: shareOfDamage(move.recoil),
    Drain: shareOfDamage(move.drain),
    Kind: kinds.filter(has).map(titleCase).join(", "),
    Contact: yesOrNo(has("contact")),
    Protect: yesOrNo(has("protect")),
    "Magic Coat": yesOrNo(has("magicCoat")),
    Snatch: yesOrNo(has("snatch")),
    "Mirror Move": yesOrNo(has("mirrorMove")),
    "King’s Rock": yesOrNo(isDamaging && !move.effects.some(({ flinch }) => flinch)),
  };
  return (
    <section class="stack entry" aria-label={`About ${move.name}`}>
      <Facts facts={facts} />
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
