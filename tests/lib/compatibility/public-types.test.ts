import { expect, test } from "vitest";
import * as api from "../../../web/lib/index.js";
import { publicTypes } from "./public-types.js";

test("the public types are those on record; if the change is meant, run this test with -u", async () => {
  const types = publicTypes();
  for (const name of Object.keys(api)) expect(types).toMatch(new RegExp(`^\\w+ ${name}\\b`, "m"));
  await expect(types).toMatchFileSnapshot("../../fixtures/compatibility/public-types.txt");
});
