import AxeBuilder from "@axe-core/playwright";
import { expect, expectAccessible, expectNoSidewaysScroll, goTo, test, unfoldAll } from "./support.js";

test.use({ viewport: { width: 360, height: 740 } });

const field = (page, label) => page.getByLabel(label, { exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("Trip: it gives the other figures' answer too, and switches to them", async ({ page, open, answer }) => {
  await open("rules=dungeon&actions=step:200,link:5:4");
  await expect(answer).toContainText("64.5 of 100 Belly");
  await expect(page.locator(".layout-notes")).toContainText("By the measured figures: Belly 59.5");
  await button(page, "Use those").click();
  await expect(answer).toContainText("59.5 of 100 Belly");
  await expect(answer).toContainText("the game shows 60");
  await field(page, "Held item").selectOption("tight-belt");
  await expect(answer).toContainText("80 of 100 Belly");
  await expect(answer).toBeInViewport();
});

test("Trip: legs are added, reordered and removed by keyboard, and the focus follows", async ({
  page,
  open,
  answer,
}) => {
  await open("rules=dungeon&actions=step:600,step:100");
  await button(page, "Add a leg").press("Enter");
  await expect(field(page, "Leg 3 action")).toBeFocused();
  await field(page, "Leg 3 action").selectOption("eat");
  await expect(answer).toContainText("79.9 of 100");

  await button(page, "Move leg 3 up").press("Enter");
  await expect(button(page, "Move leg 2 up")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/actions=eat:1:apple,step:600,step:100$/);
  await expect(answer).toContainText("34.9 of 105");

  await button(page, "Remove leg 3").press("Enter");
  await expect(field(page, "Leg 2 action")).toBeFocused();
  await expect(answer).toContainText("44.9 of 105");
});

test("Trip: a half-typed count is named beside its leg, and the answer stands", async ({ page, open, answer }) => {
  await open("rules=dungeon&actions=step:200,wait:100");
  await field(page, "Leg 2 count").fill("");
  await expect(page.locator(".leg").nth(1).getByRole("alert")).toContainText("count must be a whole number");
  await expect(answer).toContainText(/Not updated.*70 of 100/);
  await field(page, "Leg 2 count").fill("300");
  await expect(answer).toContainText("50 of 100");
});

test("Trip: a half-typed cell holds up no other, and Reset loses nothing valid", async ({ page, open, answer }) => {
  await open("rules=dungeon&actions=step:200,wait:100");
  await field(page, "Leg 1 count").fill("300");
  await field(page, "Leg 2 count").fill("x");
  await button(page, "Add a leg").click();
  await field(page, "Leg 2 count").fill("1,5");
  await expect(page.locator(".leg").nth(1).getByRole("alert")).toContainText("two ways");
  await answer.getByRole("button", { name: "Reset" }).click();
  await expect(field(page, "Leg 2 count")).toHaveValue("100");
  await expect(page).toHaveURL(/actions=step:300,wait:100,step:100$/);
});

test("Trip: a meal's figure has its message beside it", async ({ page, open }) => {
  await open("rules=dungeon&game=dx&actions=eat:1:apple:30");
  await field(page, "Leg 1 Belly restored").fill("999");
  await expect(field(page, "Leg 1 Belly restored")).toHaveAccessibleDescription(/Belly restored must be.*0 to 200/);
  await field(page, "Long walk Belly restored").fill("999");
  await expect(field(page, "Long walk Belly restored")).toHaveAccessibleDescription(/0 to 200/);
});

test("5,000 is five thousand, in a field and in a cell", async ({ page, open }) => {
  await open("rules=dungeon&actions=step:200");
  await field(page, "Steps").fill("5,000");
  await field(page, "Leg 1 count").selectText();
  await field(page, "Leg 1 count").pressSequentially("5,000");
  await expect(page).toHaveURL(/actions=step:5000&steps=5000/);
});

test("another game takes only the leg that it lacks, and says so", async ({ page, open }) => {
  await open("rules=dungeon&game=super&actions=step:70,alliance:1:2,wait:5&emeras=2");
  await page.getByRole("main").getByLabel("Game", { exact: true }).selectOption("explorers");
  await expect(page).toHaveURL(/game=explorers&actions=step:70,wait:5$/);
  await expect(page.getByText("The trip: Alliance no longer fits")).toBeVisible();
  await expect(page.getByText("Huge Meal emeras: 2 no longer fits")).toBeVisible();
});

test("Speed and Belly do not freeze each other", async ({ page, open, answer }) => {
  await open("rules=dungeon&actions=step:200&route=step:20");
  await field(page, "Leg 1 count").fill("");
  await goTo(page, "Battle");
  await field(page, "Boosts").fill("1");
  await expect(answer).toContainText("10 turns");
  await field(page, "Drops").fill("99");
  await goTo(page, "Explore");
  await field(page, "Leg 1 count").fill("300");
  await expect(answer).toContainText("70 of 100");
  await expect(answer).toHaveAttribute("data-stale", "false");
});

test("Trip: the chart puts each point at its action, and reads between them", async ({ page, open, answer }) => {
  await open("rules=dungeon&game=super&hp=40&actions=step:1000");
  await expect(answer).toContainText(/Empty on action 700.*Faints on action 714/);
  const corners = await page.locator('polyline[data-series="0"]').getAttribute("points");
  expect(corners.split(" ").map((corner) => Math.round(Number.parseFloat(corner) * 7.14))).toEqual([
    0, 699, 700, 713, 714,
  ]);
  const chart = field(page, "Belly and HP by action");
  await chart.fill("350");
  await expect(chart).toHaveAttribute("aria-valuetext", "Action 350: Belly 50 · HP 40");
});

test("Trip: it asks for each figure that no source gives", async ({ page, open, answer }) => {
  await open("rules=dungeon&game=dx&actions=step:349,link:1,eat:1:apple");
  await expect(page.locator(".notice")).toHaveCount(0);
  await expect(answer).toContainText("leg 2 needs a figure");
  await field(page, "Leg 2 Extra Belly for each").fill("10");
  await expect(answer).toContainText("leg 3 needs a figure");
  await field(page, "Leg 3 Belly restored").pressSequentially("30");
  await expect(answer).toContainText("69.86 of 100");
  await expect(page).toHaveURL(/costs\.link=10&actions=step:349,link:1,eat:1:apple:30/);
});

test("Trip: another game drops the gear that it lacks, and keeps a finished example", async ({
  page,
  open,
  answer,
}) => {
  await open("rules=dungeon&item=stamina-band&energySaver=true");
  for (const game of ["explorers", "gates", "super", "dx"]) {
    await page.getByRole("main").getByLabel("Game", { exact: true }).selectOption(game);
    await expect(answer).toContainText("of 100 Belly");
    await expect(answer).toHaveAttribute("data-stale", "false");
  }
  await expect(page).not.toHaveURL(/item=|energySaver=/);
});

test("Trip: food for a long walk", async ({ page, open }) => {
  await open("rules=dungeon");
  await expect(page.locator(".food-needed")).toContainText("3 to bring");
  await field(page, "Long walk Food").selectOption("big-apple");
  await field(page, "Steps").fill("1500");
  await expect(page.locator(".food-needed")).toContainText("1 to bring");
});

test("Speed: the stage, the turns and the side favoured", async ({ page, open, answer }) => {
  await open("rules=dungeon&view=speed&route=step:20");
  await field(page, "Boosts").fill("2");
  await expect(answer).toContainText(/Stage 3.*7 turns/);
  await page.getByRole("button", { name: "Paralysed" }).click();
  await expect(answer).toContainText(/Stage 2.*10 turns/);
  await field(page, "Defender’s Speed").fill("200");
  await expect(page.getByText("Speed favours the defender")).toBeVisible();
});

test("the stats card shows the trip, whatever page title a wiki adds", async ({ page, site }) => {
  await page.goto(`${site}embed.html#rules=dungeon&view=stats&a=Belly&actions=step:1010&hp=40`);
  await expect(page.locator("dd")).toHaveText(["0 / 100", "29 / 40"]);
  await expect(page.locator(".notice")).toHaveCount(0);
  // The landmarks and the heading are the host page's to give.
  const axe = new AxeBuilder({ page }).disableRules(["landmark-one-main", "page-has-heading-one", "region"]);
  expect((await axe.analyze()).violations).toEqual([]);
});

const views = [
  "view=stats&a=Belly&actions=eat:1:gummi:same:neutral,link:2:4,step:1000000,run:5",
  "game=dx&actions=link:1,eat:1:apple,wall:1",
  "view=speed",
];

for (const view of views) {
  test(`${view} is accessible, light and dark, and fits 320 px`, async ({ page, open, answer }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(`rules=dungeon&${view}`);
    await answer.waitFor();
    await expect(page.locator(".notice")).toHaveCount(0);
    await unfoldAll(page);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page);
  });
}
