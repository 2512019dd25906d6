import { test } from "vitest";
import { benchModule, bestTime, rounded } from "./support.mjs";

test("convolution with wasm SIMD beside a scalar build", async () => {
  const builds = await Promise.all(["simd", "scalar"].map((build) => benchModule(`convolution-${build}`)));
  const cases = [
    [94, 227],
    [100, 1000],
    [600, 9999],
  ];
  const rows = cases.map(([damage, hp]) => {
    const repeated = (build) => () => {
      for (let run = 0; run < 100; run++) build._convolve(damage, hp);
    };
    const [simd, scalar] = builds.map((build) => bestTime(repeated(build), 15) * 10);
    return { damage, hp, "SIMD, µs": rounded(simd), "scalar, µs": rounded(scalar), ratio: rounded(scalar / simd) };
  });
  console.table(rows);
});
