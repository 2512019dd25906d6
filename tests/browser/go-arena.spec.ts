import { embedOf, test } from "./embed-host.js";
import { expect, expectSoundLayout } from "./support.js";

test.use({ viewport: { width: 320, height: 700 } });

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The sheet's first duel, which Swampert wins with a rating of 578. */
const swampert = "rules=go&a=swampert&a.level=17.5&a.moves=mud-shot,hydro-cannon&policy.a=at-once&policy.b=at-once";
const talonflame = "b=talonflame&b.level=21&b.moves=incinerate,fly";

test("Who wins answers for the cell that is tapped, and fits both to a league", async ({ page, open, answer }) => {
  await open(`${swampert}&${talonflame}&view=duel`);
  await page.getByRole("button", { name: "Your shields 0, foe’s 1: Win, rating 578" }).click();
  await expect(answer).toContainText("You win Rating 578");
  await expect(page.getByRole("table", { name: "Timeline" })).toContainText("Talonflame throws Fly for 69");
  await expectSoundLayout(page);

  await button(page, "Master").click();
  await expect(page.locator(".arena-level")).toHaveText([/Level 50/, /Level 50/]);
});

test("Counters reads a typed list, keeps it, and opens a row's duel", async ({ page, open, answer }) => {
  await open(`${swampert}&view=everyone&a.shields=0&against=list`);
  const text = page.getByLabel("Or type or paste them, one a line");
  await text.fill("\nTalonflam");
  await button(page, "Use this list").click();
  await expect(page.getByRole("alert")).toContainText("Line 2");
  await text.fill("talonflame, Incinerate / Fly, 15/15/15, L21");
  await button(page, "Use this list").click();
  await expect(answer).toContainText("1 win, 0 losses Mean rating 578");
  await button(page, "Keep on this device").click();
  await expectSoundLayout(page);

  await page.getByRole("button", { name: /^Talonflame/ }).click();
  await expect(answer).toContainText("You win Rating 578");
  await open("rules=go&view=everyone&top=1");
  await button(page, "My list").click();
  await expect(text).toHaveValue("Talonflame, Incinerate, Fly, 15/15/15, Lv 21");
});

test("both cards answer on another site", async ({ page, host }) => {
  const foes = "foes=talonflame:15-15-15:21:incinerate:fly";
  const links = [`${talonflame}&view=versus`, `${foes}&view=matchups`];
  await host.show(links.map((link) => embedOf(`${swampert}&a.shields=0&${link}`)).join(""));
  await expect(page.locator(".answer-figure")).toHaveText([/You win Rating 578/, /1 win, 0 losses/]);
});
