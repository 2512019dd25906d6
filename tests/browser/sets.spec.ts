import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectNoSidewaysScroll, goTo, pick, test, undo } from "./support.js";

const team = readFileSync("tests/fixtures/showdown-team.txt", "utf8");
const dragalge =
  "Inky (Dragalge) @ Choice Specs\nAbility: Adaptability\nShiny: Yes\nEVs: 252 SpA\nModest Nature\n- Draco Meteor\n";

const box = (page) => page.getByRole("textbox", { name: "Set or team text" });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const items = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");

test("good sets stand beside a mistake, and the text outlasts a battle and a reload", async ({
  page,
  open,
  answer,
}) => {
  await open("rules=pokemon&view=sets&b=mew");
  const text = `${dragalge}\nMew @ Leftovres`;
  await box(page).fill(text);
  await expect(items(page, "Matchups")).toContainText([/Inky.*382–450 Draco Meteor/]);
  await expect(items(page, "Mistakes")).toContainText([/Line 8: .*nearest are Leftovers/]);
  await button(page, "Go to line 8").click();
  const selected = await box(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
  expect(selected).toBe("Mew @ Leftovres");

  await items(page, "Matchups").getByRole("button").click();
  await expect(answer).toContainText("382–450");
  await page.goBack();
  await expect(box(page)).toHaveValue(text);
  await page.reload();
  await expect(box(page)).toHaveValue(text);
});

test("a set is saved, used and copied back out", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("rules=openmon&view=sets");
  await box(page).fill(dragalge);
  await button(page, "Save Inky").click();
  await items(page, "Saved monsters").getByRole("button", { name: "Use as yours: Inky" }).click();
  await expect(page).toHaveURL(/a=dragalge.*a\.item=choice-specs/);
  await items(page, "Sets").getByRole("button", { name: "Use as foe: Inky" }).click();
  await expect(page).toHaveURL(/b=dragalge.*b\.item=choice-specs/);
  for (const label of ["Copy foe’s Dragalge", "Copy team: 1 set"]) {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await button(page, label).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(dragalge);
  }
});

test("a file replaces the text until that is undone, and each team can be seen in its generation", async ({
  page,
  open,
}) => {
  await open("rules=pokemon&view=sets");
  await box(page).fill("Mew");
  const choose = (buffer) =>
    page.locator(".file-drop input").setInputFiles({ name: "teams.txt", mimeType: "text/plain", buffer });
  await choose(Buffer.alloc(2 ** 23 + 1));
  await expect(page.getByRole("alert")).toContainText("teams.txt is larger than the limit of 8 MB");
  await choose(Buffer.from(`\ufeff${team}`, "utf16le"));
  await expect(items(page, "Sets")).toHaveCount(3);
  await undo(page);
  await expect(box(page)).toHaveValue("Mew");

  await box(page).fill(`${team}\n=== [gen7ou] Old ===\n${dragalge}`);
  await page.getByRole("combobox", { name: "Team", exact: true }).selectOption("Old (gen7ou)");
  await button(page, "Switch to it").click();
  await expect(page).toHaveURL(/generation=7/);
  await expect(items(page, "Sets")).toContainText(["Inky"]);
  await expect(items(page, "Mistakes").first()).toContainText("Calyrex-Ice is not in generation 7");
});

for (const colorScheme of ["light", "dark"]) {
  test(`users' text stays text, is accessible and fits 320 px, ${colorScheme}`, async ({ page, open }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 640 });
    await open("rules=pokemon&view=sets");
    const [markup, long] = ["<img src=x onerror=alert(1)>", "W".repeat(80)];
    await box(page).fill(`=== ${long} ===\n${markup} (Mew)\n\n${long} (Mew)\n\n${long}\n\n${team}`);
    await expect(items(page, "Sets")).toContainText([markup, long]);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}

const headed = `=== [gen9ou] Rain ===\n\n${dragalge}`;

test("a member's new item reaches its set, with nickname, extras and heading", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const edited = headed.replace("Choice Specs", "Leftovers");
  await open("rules=pokemon&view=sets");
  await box(page).fill(headed);
  await items(page, "Matchups").getByRole("button").click();
  await expect(page.getByRole("region", { name: "You" })).toContainText("Inky: edits change its set in Rain");
  await pick(page, "Your Item", "Leftovers");
  await goTo(page, "Team", "Sets");
  await expect(box(page)).toHaveValue(edited);
  await button(page, "Copy team: 1 set").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(edited);

  for (let step = 0; step < 3; step++) await page.goBack();
  await expect(box(page)).toHaveValue(headed);
  await undo(page);
  await expect(box(page)).toHaveValue("");
});

test("a set that was retyped is not overwritten by the side that it was sent to", async ({ page, open }) => {
  const retyped = dragalge.replace("Modest", "Timid");
  await open("rules=pokemon&view=sets");
  await box(page).fill(dragalge);
  await button(page, "Use as foe: Inky").click();
  await box(page).fill(retyped);
  await page.getByLabel("Foe’s Level").fill("50");
  await expect(page.getByRole("region", { name: "Foe" })).not.toContainText("edits change");
  await button(page, "Use as foe: Inky").click();
  await page.goBack();
  await expect(page.getByLabel("Foe’s Level")).toHaveValue("50");
  await expect(box(page)).toHaveValue(retyped);
});

test("a spell of typing keeps its focus and is one step, and so is clearing", async ({ page, open }) => {
  await open("rules=pokemon&view=sets");
  await expect(page.locator("main .card")).toHaveCount(1);
  await box(page).pressSequentially("Mewtwo");
  await button(page, "Clear").click();
  await page.goBack();
  await expect(box(page)).toHaveValue("Mewtwo");
  await undo(page);
  await expect(box(page)).toHaveValue("");
});

test("the field shows as chips, the foe is spelled out, and a knockout is the likely one", async ({
  page,
  open,
  answer,
}) => {
  await open("rules=pokemon&view=sets&a.status=burn&field.weather=sun&field.defenderSide.reflect=true");
  await box(page).fill("Garchomp @ Life Orb\nEVs: 252 Atk\nAdamant Nature\n- Earthquake");
  await expect(answer).toContainText(/Foe: level 100 Snorlax, no EVs, neutral nature, .*no item/);
  await expect(answer.getByRole("button")).toHaveText([/Sun/, /Reflect/]);
  await expect(answer).toContainText("Garchomp KOs Snorlax soonest");
  await answer.getByRole("button", { name: /Reflect/ }).click();
  // Of 461 HP, which only a critical hit takes at once.
  await expect(items(page, "Matchups")).toContainText([/331–391 Earthquake\s+2HKO/]);
});
