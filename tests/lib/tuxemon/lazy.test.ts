import { expect, test, vi } from "vitest";
import { load, loadWorld } from "../../../web/lib/index.js";

const { fetched, noting } = vi.hoisted(() => {
  const fetched = [];
  const noting = (name) => (original) => {
    fetched.push(name);
    return original();
  };
  return { fetched, noting };
});
vi.mock("../../../web/lib/tuxemon/world/tables.js", (original) => noting("world")(original));
vi.mock("../../../web/lib/tuxemon/game/fight/duel.js", (original) => noting("duel")(original));
vi.mock("../../../web/lib/tuxemon/design/duel.js", (original) => noting("design duel")(original));

test("a lazy load fetches neither duels nor the world, and each can follow", async () => {
  const light = await load("tuxemon", { lazy: true });
  const design = await load("tuxemon-design", { lazy: true, damageDivisor: 20 });
  expect([light.duel, light.dex.trainers, design.withOptions({}).duel]).toEqual([undefined, undefined, undefined]);
  expect(fetched).toEqual([]);

  expect((await loadWorld(light)).trainers.all).toHaveLength(240);
  expect(fetched).toEqual(["world"]);

  const whole = await load("tuxemon", { lazy: false });
  const [attacker, defender] = ["rockitten", "aardorn"].map((species) => ({ species, level: 15 }));
  expect(fetched).toEqual(["world", "duel"]);
  expect(light.attack({ attacker, defender, move: "ram" })).toEqual(whole.attack({ attacker, defender, move: "ram" }));
});

test("lazy is true or false, and does nothing where there are no heavy parts", async () => {
  await expect(load("tuxemon", { lazy: "yes" })).rejects.toMatchObject({ field: "lazy" });
  expect(Object.keys(await load("dungeon", { lazy: true }))).toEqual(Object.keys(await load("dungeon")));
});
