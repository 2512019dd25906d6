import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadWorkshop } from "../../../web/lib/index.js";
import { DraftStore } from "../../../web/storage/workshop-draft.js";
import device from "../../fixtures/compatibility/device.json";
import designs from "../../fixtures/workshop-v1.json";

// The JSON files of version 1 are read in saved.test.ts and workshop-files.test.ts.
test.for(["moves", "species"])("an exported sheet of %s is still read", async (kind) => {
  const { readCsv } = await loadWorkshop();
  const read = await readCsv(readFileSync(`tests/fixtures/compatibility/workshop-${kind}.csv`));
  expect(read).toMatchObject({ [kind]: designs[kind], unknownColumns: [] });
});

test("a workshop draft is still read", () => {
  const draft = new DraftStore(() => ({ getItem: (key) => device.localStorage[key] ?? null })).read();
  expect(draft).toEqual({ kind: "moves", design: { name: "Half Done", power: 70 } });
});
