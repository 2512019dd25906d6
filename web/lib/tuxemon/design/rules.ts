import type { Dataset } from "../dataset.js";
import { createEngine, type Engine } from "../engine.js";
import { type DesignCore, loadDesignCore } from "./core.js";
import { designDuelCalls } from "./duel.js";
import { type DesignInput, designInput } from "./input.js";
import { checkedOptions, lightDesignRules } from "./light-rules.js";
import type { DesignOptions, DesignRules } from "./types.js";

export async function open(given: DesignOptions & { data?: Dataset } = {}): Promise<DesignRules> {
  const { data, ...options } = checkedOptions(given);
  return designRules(createEngine(await loadDesignCore(), data), options);
}

/** The light rules, and all that a lazy `load` leaves out. */
export function designRules(
  engine: Engine<DesignCore>,
  given: DesignOptions,
  input: DesignInput = designInput(engine),
): DesignRules {
  const light = lightDesignRules(engine, given, input);
  return {
    ...light,
    ...designDuelCalls(engine, input, { chart: engine.chart, ...light.options }),
    withOptions: (other) => designRules(engine, other, input),
  };
}
