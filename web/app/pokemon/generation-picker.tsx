import type { JSX } from "preact";
import { generations } from "../../lib/pokemon/vocabulary.js";
import { Segments } from "../controls/fields.js";

const options = generations.map((generation) => ({ slug: String(generation), name: String(generation) }));

export function GenerationPicker(): JSX.Element {
  return (
    <div class="generations">
      <span class="hint" aria-hidden="true">
        Generation
      </span>
      <Segments name="generation" label="Generation" options={options} />
    </div>
  );
}
