import { vi } from "vitest";
import { median, rounded } from "./support.mjs";

/** A module keeps its memory to itself, so it is found among the imports of its instance. */
export async function withMemory(load) {
  const instantiate = vi.spyOn(WebAssembly, "instantiate");
  const rules = await load();
  const imports = Object.values(instantiate.mock.calls[0][1]).flatMap(Object.values);
  return [rules, imports.find((each) => each instanceof WebAssembly.Memory)];
}

/** Solves each input, and sums up what stayed open and the processor time that it took. */
export function searchSummary(inputs, solve, memory) {
  const runs = inputs.map((input) => {
    const start = process.cpuUsage();
    const { gap, unresolved, estimate } = solve(input);
    const { user, system } = process.cpuUsage(start);
    return { open: gap + unresolved, estimate, seconds: (user + system) / 1e6 };
  });
  const shareUnder = (limit) => rounded(runs.filter(({ open }) => open < limit).length / runs.length);
  const seconds = runs.map((each) => each.seconds);
  return {
    fights: runs.length,
    "under 0.1%": shareUnder(0.001),
    "under 1%": shareUnder(0.01),
    "under 10%": shareUnder(0.1),
    sampled: runs.filter(({ estimate }) => estimate).length,
    "median s": rounded(median(seconds)),
    "slowest s": rounded(Math.max(...seconds)),
    "MB so far": Math.round(memory.buffer.byteLength / 2 ** 20),
  };
}
