import type { JSX } from "preact";
import { generations } from "../../lib/pokemon/vocabulary.js";
import { switchingTo } from "../../link/pokemon/stat-points.js";
import { MenuButton } from "../parts/menu-button.js";
import { useScenario } from "../session/use-scenario.js";

const options = generations.map((generation) => ({
  slug: String(generation),
  name: generation === "champions" ? "Champions" : `Gen ${generation}`,
}));

export function GenerationPicker(): JSX.Element {
  const { scenario, text, edit } = useScenario();
  const pick = (generation: string): void => edit(switchingTo(generation, scenario));
  return <MenuButton label="Generation" options={options} value={text("generation")} onPick={pick} />;
}
