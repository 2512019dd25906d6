import { test } from "vitest";
import { ruleSetNames } from "../../web/lib/index.js";
import { parseLink } from "../../web/link/scenario.js";
import { everyKeyWrong, worstLinks } from "../fixtures/worst-links.js";
import { linkFormatOf, openLink } from "../lib/views.js";
import { bestTime } from "./support.mjs";

test.for(ruleSetNames)("%s: how long the worst links block the page, in ms", async (name) => {
  const links = { ...worstLinks[name], "every key wrong": everyKeyWrong(await linkFormatOf(name)) };
  const rows = {};
  for (const [title, link] of Object.entries(links)) {
    const start = performance.now();
    const { views } = await openLink(name, parseLink(link));
    rows[title] = { opening: Math.round(performance.now() - start) };
    for (const [view, answer] of Object.entries(views)) rows[title][view] = Math.round(bestTime(answer, 1));
  }
  console.table(rows);
});
