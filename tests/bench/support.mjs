import { readFileSync } from "node:fs";

/** Another checkout, already built, to measure beside this one. */
export const baseBuild = process.env.BENCH_BASE;

export const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

/** The best of a few runs, in milliseconds: other work on the machine can only add time. */
export function bestTime(work, runs = 3) {
  let best = Number.POSITIVE_INFINITY;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

export function seededPicker(items, seed = 1) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
}

export const rounded = (value) => Number(value.toPrecision(3));

/** A module that `add_wasm_module` built. */
export async function samplerModule(name) {
  const path = new URL(`../../build/wasm/tests/bench/${name}`, import.meta.url);
  const { default: create } = await import(/* @vite-ignore */ `${path}.mjs`);
  return create(await WebAssembly.compile(readFileSync(new URL(`${path}.wasm`))));
}

export async function benchModule(name) {
  const { default: create } = await import(`../../build/wasm/tests/bench/${name}.mjs`);
  return create();
}

/** Processor time, in milliseconds: a busy machine interrupts long work more often than short work. */
export function timeOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
