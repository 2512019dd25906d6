import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectNoSidewaysScroll, goTo, pick, test, undo, unfoldAll } from "./support.js";

const fixture = "tests/fixtures/workshop-v1.json";
const workshop = "rules=pokemon&view=workshop";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const field = (page, name) => page.getByLabel(name, { exact: true });
const entries = (page) => page.getByRole("list", { name: "Your moves and species" }).getByRole("listitem");
const upload = (page, file) => page.locator("input[type=file]").setInputFiles(file);

async function makeMove(page, name) {
  await press(page, "New move");
  await field(page, "Name").fill(name);
  await press(page, "Save");
}

async function exported(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path());
}

test("a move made from another is used in Battle, and outlasts a reload", async ({ page, open, answer }) => {
  await open(workshop);
  await pick(page, "Start from a move", "Tackle");
  await field(page, "Name").fill("Big Tackle");
  await field(page, "Power").fill("lots");
  await press(page, "Save");
  await expect(page.getByRole("alert")).toContainText("Power must be a whole number");
  await field(page, "Power").fill("100");
  await press(page, "Save");
  await press(page, "Use in Battle: Big Tackle");
  // Attack 296 on Defense 166: floor(floor(42 · 100 · 296 / 166) / 50) + 2 = 151, and 85% of that is 128.
  await expect(answer).toContainText("128–151");
  await page.reload();
  await expect(answer).toContainText("128–151");
  await expect(
    page.getByText("From your workshop: Big Tackle. A link that you share does not carry it."),
  ).toBeVisible();
});

test("a new species and a real one learn a new move, also in the Worker", async ({ page, open }) => {
  await open(workshop);
  await makeMove(page, "Jab");
  await pick(page, "Give moves to a species", "Snorlax");
  await pick(page, "Add a move", "Jab");
  await press(page, "Save");
  await press(page, "New species");
  await field(page, "Name").fill("Blob");
  await pick(page, "Add a move", "Jab");
  await press(page, "Save");
  await press(page, "Use in Battle: Blob");
  for (const owner of ["Your", "Foe’s"])
    await expect(page.getByRole("group", { name: `${owner} moves` })).toContainText("Jab");
  await open("rules=pokemon&view=duel&a=blob&a.level=1&b.moves=jab");
  await expect(page.locator(".answer")).toContainText("100%");
});

test("files go out as they came in, and a bad one changes nothing", async ({ page, open }) => {
  await open(workshop);
  await upload(page, fixture);
  await expect(entries(page)).toHaveCount(4);
  await upload(page, { name: "bad.csv", mimeType: "text/csv", buffer: Buffer.from("Name,Power\nNew,1\nJab,x") });
  await expect(page.getByRole("alert")).toContainText("bad.csv line 3, column 2: Power must be");
  for (const kind of ["moves", "species"]) {
    await upload(page, {
      name: `${kind}.csv`,
      mimeType: "text/csv",
      buffer: await exported(page, `Export ${kind} as CSV`),
    });
    await expect(page.locator(".news p")).toHaveText(`${kind}.csv: 0 added, 0 replaced, 2 unchanged.`);
  }
  await press(page, "Delete: Emberling");
  await expect(entries(page)).toHaveCount(3);
  await undo(page);
  await expect(entries(page)).toHaveCount(4);
  expect(String(await exported(page, "Export all as JSON"))).toBe(readFileSync(fixture, "utf8"));
});

test("what does not fit, or is damaged, is set aside", async ({ page, open }) => {
  await open(workshop);
  await upload(page, fixture);
  await expect(entries(page)).toHaveCount(4);
  await page.evaluate(() => localStorage.setItem("tuxcalc.workshop.1", "{"));
  await open(`${workshop}&generation=5`);
  await expect(page.getByRole("alert")).toContainText("Éclair Storm: Type needs generation 6 or later");
  await expect(page.getByRole("alert")).toContainText("An entry is damaged");
  await expect(entries(page)).toHaveCount(5);
  await expect(page.getByRole("button", { name: /^Use in Battle/ })).toHaveCount(3);
});

test("two tabs see each other's entries", async ({ page, open, context }) => {
  await open(workshop);
  const other = await context.newPage();
  await other.goto(page.url());
  await press(page, "New move");
  await field(page, "Name").fill("Jab");
  await makeMove(other, "Kick");
  await press(page, "Save");
  for (const tab of [page, other]) await expect(entries(tab)).toHaveText([/Jab/, /Kick/]);
});

for (const refusal of ["full", "blocked"]) {
  test(`storage that is ${refusal} is said to be, and the design works meanwhile`, async ({ page, open, answer }) => {
    await page.addInitScript((isFull) => {
      const refuse = () => {
        throw new DOMException("No", isFull ? "QuotaExceededError" : "SecurityError");
      };
      if (isFull) Storage.prototype.setItem = refuse;
      else Object.defineProperty(window, "localStorage", { get: refuse });
    }, refusal === "full");
    await open(workshop);
    await makeMove(page, "Jab");
    await expect(page.getByRole("alert")).toContainText(`storage is ${refusal}`);
    await press(page, "Use in Battle: Jab");
    await expect(answer).toContainText("Jab");
  });
}

test("a device without designs fetches none of the workshop", async ({ page, open }) => {
  const bodies = [];
  page.on("response", (response) => response.url().endsWith(".js") && bodies.push(response.text()));
  await open("rules=pokemon");
  const code = (await Promise.all(bodies)).join();
  expect(code).toContain("tuxcalc.workshop.");
  expect(code).not.toMatch(/set aside here|tuxcalc-workshop|UndetectableDelimiter/);
});

test("the list and both editors are accessible, and fit 320 px", async ({ page, open }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 640 });
  await open(workshop);
  await upload(page, fixture);
  await expect(entries(page)).toHaveCount(4);
  for (const button of ["Edit: Éclair Storm", "Edit: Emberling", undefined]) {
    if (button) await press(page, button);
    await unfoldAll(page);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    if (button) await press(page, "Cancel");
  }
});

test("a half-made design outlasts a reload, and a Cancel that is undone", async ({ page, open }) => {
  await open(workshop);
  await press(page, "New move");
  await field(page, "Name").fill("Jab");
  await field(page, "Power").fill("lots");
  await page.reload();
  await expect(field(page, "Power")).toHaveValue("lots");
  await press(page, "Cancel");
  await undo(page);
  await expect(field(page, "Name")).toHaveValue("Jab");
});

for (const draft of ["{", '{"version":2}', '{"version":1,"kind":"moves","design":{"name":"","effects":5}}']) {
  test(`a draft that cannot be read is none: ${draft}`, async ({ page, open }) => {
    await page.addInitScript((text) => sessionStorage.setItem("tuxcalc.draft.workshop", text), draft);
    await open(workshop);
    await makeMove(page, "Jab");
    await expect(entries(page)).toHaveCount(1);
  });
}

test("renaming a move changes only that move in the scenario, in one step", async ({ page, open, answer }) => {
  await open(workshop);
  await makeMove(page, "Jab");
  await expect(entries(page)).toHaveCount(1);
  await open(`${workshop}&a.moves=earthquake,jab,fire-fang&move=jab`);
  await press(page, "Edit: Jab");
  await field(page, "Name").fill("Hook");
  await press(page, "Save");
  await expect(page).toHaveURL(/a\.moves=earthquake,hook,fire-fang&move=hook/);
  await undo(page);
  await expect(page).toHaveURL(/a\.moves=earthquake,jab,fire-fang&move=jab/);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goForward();
  await expect(entries(page)).toHaveText([/Hook/]);
  await goTo(page, "Battle");
  await expect(answer).toContainText("Hook");
});
