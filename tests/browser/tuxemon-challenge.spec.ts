import { load } from "../../dist/lib/index.js";
import { pebble, saveOf } from "../fixtures/saves.js";
import { expect, expectSoundLayout, goTo, pick, test, undo } from "./support.js";

const view = "rules=tuxemon&view=challenge";
const slow = { timeout: 60_000 };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const follow = (page) => page.getByRole("region", { name: "Follow along" });
const figure = (page) => page.locator(".challenge-figure strong");

/** The foe's first move, and then the likeliest outcome if it asks. */
async function playTurn(page) {
  const before = page.url();
  await page
    .getByRole("group", { name: /^What did|^Who did you/ })
    .getByRole("button")
    .first()
    .click(slow);
  if (page.url() === before)
    await page.getByRole("group", { name: "What happened?" }).getByRole("button").first().click();
  expect(page.url()).not.toBe(before);
}

test("it opens on an example, in the address, and settles on the API's answer", async ({ page, open, answer }) => {
  await open("rules=tuxemon");
  await goTo(page, "Battle", "Trainers");
  await expect(page).toHaveURL(/trainer=spyder_route2_billie_budaye&party1=rockitten&party1.level=8&party2=pairagrin/);
  const party = [
    { species: "rockitten", level: 8 },
    { species: "pairagrin", level: 5 },
  ];
  const { win, lead, advice } = (await load("tuxemon")).challenge({ party, trainer: "spyder_route2_billie_budaye" });
  await expect(figure(page)).toHaveText(`You win ${(win * 100).toFixed(1)}%`, slow);
  await expect(answer).toContainText(`Lead with ${lead.name}, and use ${advice[0].name}`);
  await expect(page.getByRole("list", { name: "What if" })).toContainText("Potion", slow);
  await page.goBack();
  await expect(page).toHaveURL(/#rules=tuxemon$/);
});

test("trainers are found and stepped through, with Billie's variant remembered", async ({ page, open, answer }) => {
  await open(view);
  await button(page, "Dollfin").click();
  await button(page, "Next trainer").click();
  await expect(answer).not.toContainText("Billie");
  await page.reload();
  await pick(page, "Find a trainer", "billie route 4");
  await expect(page).toHaveURL(/trainer=spyder_route4_billie_dollfin/);
  await expect(page.getByRole("list", { name: "Billie’s party" })).toContainText("Cardiwing");
  await pick(page, "Find a trainer", "cleo");
  await expect(answer).toContainText("Cleo fights two on two");
});

test("a wild monster can be caught, and the goal brings a ball", async ({ page, open }) => {
  await open(view);
  await button(page, "A wild monster").click();
  await page.getByRole("combobox", { name: "Place", exact: true }).selectOption("spyder_route1");
  await button(page, "Pairagrin Lv 3–5, by night").click();
  await page.getByRole("group", { name: "Goal" }).getByRole("button", { name: "Catch" }).click();
  await expect(page.locator(".news")).toContainText("now has one Tuxeball");
  await expect(figure(page)).toContainText(/^Catch .*%/, slow);
  await button(page, "One more Tuxeball").click();
  await expect(page).toHaveURL(/field.hour=22.*wild=pairagrin&wild.level=5.*bag=tuxeball:2&goal=catch/);
  await button(page, "A trainer").click();
  await expect(page.locator(".news")).toContainText("Goal is now Win");
  await expect(page).toHaveURL(/trainer=spyder_route2_billie_budaye/);
});

test("a save's party comes whole, and can be rearranged", async ({ page, open }) => {
  await open("rules=tuxemon&view=party");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose a save").click()]);
  const buffer = Buffer.from(saveOf([pebble, { ...pebble, current_hp: 0 }]));
  await chooser.setFiles({ name: "slot1.save", mimeType: "application/octet-stream", buffer });
  await button(page, "Try it against a real trainer").click();
  await expect(page).toHaveURL(/view=challenge.*party1.ivs.melee=15.*party2.hp=0/);
  await button(page, "Edit Rockitten 2").click();
  await button(page, "Up").click();
  await expect(page).toHaveURL(/party1.hp=0/);
  await button(page, "Remove").click();
  await expect(figure(page)).toHaveText("Nobody can fight");
  await button(page, "Use my save’s party").click();
  await expect(figure(page)).toContainText("%", slow);
});

test("a fight is followed on a phone, through Back, a reload and a correction", async ({ page, open, answer }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(`${view}&bag=potion:1`);
  await button(page, "Follow along").click(slow);
  for (let turn = 0; turn < 2; turn++) await playTurn(page);
  const third = page.url();
  await playTurn(page);
  await page.goBack();
  await expect(page).toHaveURL(third);
  await page.reload();
  await expect(follow(page)).toContainText("Turn 3");
  await expect(figure(page)).toContainText("%", slow);

  await follow(page)
    .getByRole("button", { name: /^Budaye/ })
    .click();
  const hp = page.getByRole("textbox", { name: "Foe’s Budaye HP left" });
  await hp.fill("999");
  await hp.press("Enter");
  await expect(page.getByRole("alert")).toContainText("HP left must be from 0 to");
  await hp.fill("0");
  await hp.press("Enter");
  await expect(page).toHaveURL(/now.foe=0,\d+:out/);
  await expect(page.getByRole("group", { name: "What did Eyenemy do?" })).toBeVisible(slow);
  await expectSoundLayout(page);

  await button(page, "Next trainer").click();
  await expect(page.locator(".news")).toContainText("The turns played no longer fit");
  await undo(page);
  await expect(follow(page)).toContainText("Turn 3");
  await button(page, "Start over").click();
  await expect(answer).toContainText("Follow along");
});

test("a replacement is one tap, and a fight is followed to its end", async ({ page, open }) => {
  await open(`${view}&trainer=billie&party1=nut&party2=rockitten&now.you=0:out,100&now.foe=1:out`);
  await page.getByRole("group", { name: "Who did you send in?" }).getByRole("button").click(slow);
  while (!page.url().includes("now.ended")) await playTurn(page);
  await expect(figure(page)).toHaveText("You won!");
});

test("Who wins leads here, with You", async ({ page, open }) => {
  await open("rules=tuxemon&view=duel&a=nut&a.level=6");
  await button(page, "Try it against a real trainer").click();
  await expect(page).toHaveURL(/view=challenge.*trainer=.*party1=nut&party1.level=6/);
});

test("the trainers and the search are fetched only when a view needs them", async ({ page, open, answer }) => {
  const bodies = [];
  const wasm = [];
  page.context().on("response", (response) => {
    if (response.url().endsWith(".wasm")) wasm.push(response.url());
    if (response.url().endsWith(".js")) bodies.push(response.text());
  });
  const hasTrainers = async () => (await Promise.all(bodies)).some((body) => body.includes("spyder_route4"));
  await open("rules=tuxemon");
  await expect(answer).toContainText("damage");
  expect(wasm).toEqual([expect.stringContaining("tuxemon-light")]);
  expect(await hasTrainers()).toBe(false);
  await goTo(page, "Battle", "Trainers");
  await expect(figure(page)).toContainText("%", slow);
  expect(await hasTrainers()).toBe(true);
});
