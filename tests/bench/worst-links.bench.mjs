import { test } from "vitest";
import { ruleSetNames } from "../../web/lib/index.js";
import { parseLink } from "../../web/link/scenario.js";
import { everyKeyWrong, worstLinks } from "../fixtures/worst-links.js";
import { linkFormatOf, openLink } from "../lib/views.js";
import { timeOf } from "./support.mjs";

test.for(ruleSetNames)("%s: how long the worst links block the page, in ms of processor time", async (name) => {
  const links = { ...worstLinks[name], "every key wrong": everyKeyWrong(await linkFormatOf(name)) };
  const rows = {};
  for (const [title, link] of Object.entries(links)) {
    const start = process.cpuUsage();
    const { views } = await openLink(name, parseLink(link));
    const { user, system } = process.cpuUsage(start);
    rows[title] = { opening: Math.round((user + system) / 1000) };
    for (const [view, answer] of Object.entries(views)) rows[title][view] = Math.round(timeOf(answer));
  }
  console.table(rows);
});
