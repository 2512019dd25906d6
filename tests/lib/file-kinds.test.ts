import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { importMod, importSave, importSets, load, loadWorkshop } from "../../web/lib/index.js";
import { decodeText } from "../../web/lib/text-file.js";
import { readSavedFile } from "../../web/storage/saved-format.js";
import { emberMod, filesOf, zipOf } from "./tuxemon/mod-fixtures.js";

const latin = (text) => Uint8Array.from(text, (letter: string) => letter.charCodeAt(0));

/** Every shape in which a program may hold the same bytes. */
const shapesOf = (bytes: Uint8Array) => [
  bytes.slice().buffer,
  new DataView(Uint8Array.of(0, ...bytes).buffer, 1),
  runInNewContext("Uint8Array.from(bytes).buffer", { bytes }),
];

test("Windows-1252 is decoded in full", async () => {
  expect(decodeText(latin("C\x9cur d\x92or \x80\x9f\xe9"))).toBe("Cœur d’or €Ÿé");
  const { sets } = await importSets(latin("C\x9cur d\x92or (Mew)\n- Psychic"), await load("pokemon"));
  expect(sets[0].nickname).toBe("Cœur d’or");
});

test("a mod's zip or files may come in any shape", async () => {
  const expected = await importMod(filesOf(emberMod));
  const zip = zipOf(emberMod);
  const asText = Object.entries(emberMod).map(([path, content]) => ({ path, content }));
  const asBuffers = filesOf(emberMod).map(({ path, content }) => ({ path, content: shapesOf(content)[0] }));
  for (const source of [...shapesOf(zip), new Blob([zip]), asText, asBuffers]) {
    expect((await importMod(source)).mod).toEqual(expected.mod);
  }
  await expect(importMod("mod.zip" as never)).rejects.toMatchObject({ field: "source" });
});

test("so may a save", async () => {
  const rules = await load("tuxemon");
  const text = '{"version":"3","monsters":[{"slug":"nut","level":"7"}]}';
  for (const file of shapesOf(latin(text)))
    expect(await importSave(file, rules)).toEqual(await importSave(text, rules));
});

test("a version may be written as text", async () => {
  const { readJson } = await loadWorkshop();
  expect(readJson('{"format":"tuxcalc-workshop","version":"1"}')).toEqual({ moves: [], species: [] });
  expect(() => readJson('{"format":"tuxcalc-workshop","version":"2"}')).toThrow("newer version");

  const entry = { rules: "go", name: "A", monster: {} };
  const file = { format: "tuxcalc-saved-monsters", version: "1", monsters: [entry, { version: "1", ...entry }] };
  for (const given of [JSON.stringify(file), ...shapesOf(latin(JSON.stringify(file)))]) {
    expect(readSavedFile(given).map((text) => JSON.parse(text))).toEqual(Array(2).fill({ version: 1, ...entry }));
  }
});
