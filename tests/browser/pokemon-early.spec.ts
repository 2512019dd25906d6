import { expect, test } from "./support.js";

const field = (page, name) => page.getByLabel(name, { exact: true });

test("generation 1 fetches only its own module, hides what it lacks, and marks its bugs", async ({
  page,
  open,
  answer,
}) => {
  const modules = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && modules.push(request.url()));
  await open("rules=pokemon&generation=1&b=chansey&move=body-slam");
  await expect(answer).toContainText("251–295");
  await expect(page.getByText("Game bug: even a move of 100% accuracy")).toBeAttached();
  for (const name of ["Your Ability", "Your Item", "Your Nature"]) await expect(field(page, name)).toHaveCount(0);
  await page.getByText("Who wins", { exact: true }).click();
  await expect(page.getByText("Three game bugs are left out")).toBeAttached();
  expect(modules).toEqual([expect.stringContaining("pokemon-early-light"), expect.stringContaining("pokemon-early")]);
});

test("the picker leads to generation 2, and drops what that lacks", async ({ page, open, answer }) => {
  await open("rules=pokemon&a=machamp&a.nature=adamant&a.ability=guts&a.item=leftovers&move=cross-chop");
  await field(page, "Generation").selectOption("2");
  await expect(page).toHaveURL(/generation=2/);
  await expect(page).not.toHaveURL(/nature|ability/);
  await expect(field(page, "Your Item")).toHaveValue("Leftovers");
  await expect(answer).toContainText("on Snorlax");
});
