import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { journey, pebble, saveOf } from "../fixtures/saves.js";
import { expect, expectAccessible, expectNoSidewaysScroll, goTo, pick, test, undo, unfoldAll } from "./support.js";

const markup = "<img src=x onerror=alert(1)>";
const save = saveOf([pebble, { slug: "modmon", name: "Stranger" }, { ...pebble, name: markup, current_hp: 0 }], {
  Kennel: [{ ...pebble, name: "W".repeat(60), individual_values: null }],
});

const button = (page, name) => page.getByRole("button", { name, exact: true });
const matchups = (page) => page.getByRole("list", { name: "Matchups" }).getByRole("listitem");
const savedList = (page) => page.getByRole("list", { name: "Saved monsters" }).getByRole("listitem");

async function choose(page, label, contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, label).click()]);
  await chooser.setFiles({ name: "slot1.save", mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
}

test("a gzipped save shows its party against the foe, and outlasts a bad file and a reload", async ({
  page,
  open,
  answer,
}) => {
  await open("rules=tuxemon&view=party&b.moves=ram");
  await expect(page.locator("main .card")).toHaveCount(1);
  await choose(page, "Choose a save", gzipSync(save));
  // 198 × 20 × 1.5 / 189 = 31 of 189 HP; 108 × 27 × 1.5 / 84 = 52 of 97 HP; both speed scores are 136.
  const rows = [/speed tie.*31 Ram.*KO in 7.*52 Ram.*KO in 2/, /“modmon” is not one that we know/, markup];
  await expect(matchups(page)).toContainText(rows);

  await choose(page, "Choose another save", "BZh91AY&SY");
  await expect(page.getByRole("alert")).toContainText("slot1.save is compressed with bz2");
  await page.reload();
  await expect(matchups(page)).toContainText(rows);

  await matchups(page).first().getByRole("button").click();
  await expect(answer).toContainText("31 damage");
  expect(page.url()).toContain("a.ivs.melee=15");
});

for (const colorScheme of ["light", "dark"]) {
  test(`a dropped save is accessible and fits 320 px, ${colorScheme}`, async ({ page, open }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 640 });
    await open("rules=tuxemon&view=party");
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "slot1.save"));
      return transfer;
    }, save);
    await page.locator(".file-drop").dispatchEvent("drop", { dataTransfer });
    await expect(matchups(page)).toHaveCount(3);
    await unfoldAll(page);
    await expect(page.getByRole("table", { name: "Stats of Pebble" }).getByRole("row").nth(2)).toHaveText("IV71530129");
    await button(page, "Save Pebble").click();
    await expect(savedList(page)).toHaveCount(1);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}

test("monsters are saved from two tabs, renamed, restored, used, exported and imported", async ({
  page,
  open,
  context,
}) => {
  await open("rules=tuxemon&view=party");
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Save foe’s Spighter").click();
  await button(page, "Save your Memnomnom").click();
  for (const tab of [page, other]) await expect(savedList(tab)).toHaveCount(2);
  await other.close();

  await page.getByLabel("Name of Memnomnom").fill("Nom");
  await page.keyboard.press("Enter");
  await button(page, "Delete Nom").click();
  await expect(savedList(page)).toHaveCount(1);
  await undo(page);
  await expect(savedList(page)).toHaveCount(2);
  await button(page, "Use as foe: Nom").click();
  expect(page.url()).toContain("b=memnomnom");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  await button(page, "Delete Nom").click();
  await choose(page, "Import", await readFile(await download.path()));
  await expect(page.getByText("Added 1 monster; 1 already here.")).toBeVisible();
  await expect(matchups(page)).toContainText(["Nom", "Spighter"]);
});

test("full and damaged storage is reported", async ({ page, open }) => {
  await page.addInitScript(() => {
    localStorage.setItem("tuxcalc.saved.0", "{");
    localStorage.setItem("tuxcalc.save.tuxemon", "{");
    Storage.prototype.setItem = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await open("rules=tuxemon&view=party");
  await expect(page.getByRole("alert")).toContainText("damaged");
  await choose(page, "Choose a save", save);
  await button(page, "Save your Memnomnom").click();
  await expect(page.getByRole("alert")).toContainText(["storage is full", "storage is full"]);
  await expect(savedList(page)).toContainText(["Not stored", "damaged"]);
  await expect(matchups(page)).toHaveCount(3);
});

test("a monster is saved once for a double tap, and again from a later save", async ({ page, open }) => {
  await open("rules=tuxemon&view=party");
  await choose(page, "Choose a save", saveOf([pebble]));
  await page.locator("summary", { hasText: "Party" }).click();
  await button(page, "Save Pebble").evaluate((element) => [element.click(), element.click()]);
  await expect(savedList(page)).toHaveCount(1);
  await choose(page, "Choose another save", saveOf([{ ...pebble, level: 23, total_experience: 23 ** 3 }]));
  await button(page, "Save Pebble").click();
  await expect(savedList(page)).toContainText(["level 23", "level 13"]);
});

test("importing and forgetting a save are steps of the one history", async ({ page, open }) => {
  await open("rules=tuxemon&view=party");
  await choose(page, "Choose a save", saveOf([pebble]));
  await expect(matchups(page)).toHaveCount(1);
  await choose(page, "Choose another save", save);
  await button(page, "Forget this save").click();
  for (const [count, move] of [
    [0, () => undo(page)],
    [3, () => page.goBack()],
    [1, () => page.goForward()],
    [3, () => {}],
  ]) {
    await expect(matchups(page)).toHaveCount(count);
    await move();
  }
});

test("a hurt, poisoned member says so, and takes that to Damage; the save is not rewritten", async ({
  page,
  open,
  answer,
}) => {
  await open("rules=tuxemon&view=party");
  await choose(page, "Choose a save", saveOf([{ ...pebble, current_hp: 20, status: [{ slug: "poison" }] }]));
  await expect(matchups(page)).toContainText([/20 HP left · Poison/]);
  await matchups(page).getByRole("button").click();
  await expect(page).toHaveURL(/a\.hp=20/);
  await expect(page.getByRole("region", { name: "You" })).toContainText("Pebble, from your save");
  await page.getByLabel("Your Level").fill("40");
  await goTo(page, "Team", "Party");
  await expect(matchups(page)).toContainText(["Lv 13"]);
  await expect(answer).not.toContainText("You:");
});

test("tapping a row leaves no order of the last monster's to stall Who wins", async ({ page, open, answer }) => {
  await open("rules=tuxemon&view=party&a.moves=slice,feint&policy.a=slice,feint");
  await expect(page).toHaveURL(/policy\.a=/);
  await choose(page, "Choose a save", saveOf([pebble]));
  await matchups(page).getByRole("button").click();
  await goTo(page, "Battle", "Who wins");
  await expect(answer).toContainText("%");
  await expect(answer).toHaveAttribute("data-stale", "false");
  await expect(page.getByLabel("Your Plays")).toHaveValue("best");
});

for (const rules of ["tuxemon", "tuxemon-design"]) {
  test(`an edit of a saved monster's build reaches it, and its state does not: ${rules}`, async ({ page, open }) => {
    const [card, level] = [page.getByRole("region", { name: "You" }), page.getByLabel("Your Level")];
    const stored = () =>
      page.evaluate(() => JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(".saved."))[1]).monster);
    await open(`rules=${rules}&view=party&a=rockitten&a.level=12`);
    await button(page, "Save your Rockitten").click();
    await matchups(page).getByRole("button").click();
    await page.reload();
    await expect(card).toContainText("Rockitten: edits change your saved monster");
    expect(page.url()).not.toContain("member");
    await card.locator("summary").click();
    await page.getByLabel("Your HP left").fill("9");
    await level.fill("30");
    await expect.poll(stored).toEqual({ species: "rockitten", level: 30 });
    await undo(page);
    await expect.poll(stored).toEqual({ species: "rockitten", level: 12 });

    await pick(page, "Your Species", "Nut");
    await level.fill("5");
    await expect(card).not.toContainText("edits change");
    await page.goBack();
    await page.goBack();
    await button(page, "Edit a copy").click();
    await level.fill("40");
    await goTo(page, "Team", "Party");
    await expect(matchups(page)).toContainText(["Lv 12"]);
  });
}

test("a save offers the fights that come next, with its bag", async ({ page, open }) => {
  await open("rules=tuxemon&view=party");
  await choose(page, "Choose a save", saveOf([pebble], {}, journey));
  const next = page.getByRole("group", { name: "Next in your save" });
  await expect(next).toContainText("Marion");
  await expect(next).not.toContainText("Roddick");
  await unfoldAll(page);
  await expect(page.getByRole("region", { name: "Your save" })).toContainText(/Daycare.*Nanny.*3 × Potion/);
  await expectAccessible(page);

  await next.getByRole("button", { name: /Billie/ }).click();
  await expect(page).toHaveURL(/trainer=spyder_route2_billie_dollfin/);
  await button(page, "One Potion fewer").click();
  await button(page, "Use my save’s bag").click();
  await expect(page).toHaveURL(/bag=potion:3/);
  await button(page, "Experience from this fight").click();
  await expect(page.getByLabel("They are")).toHaveValue("trainer");
});
