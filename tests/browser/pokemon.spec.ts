import { expect, pick, pickGame, test } from "./support.js";

const field = (page, name) => page.getByLabel(name, { exact: true });
const fold = (page, title) => page.locator("summary", { hasText: title });
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const rowNames = (page) => page.locator(".row-link > :first-child");
const fact = (page, name) => page.locator(".facts > div", { has: page.getByText(name, { exact: true }) }).locator("dd");
const toGeneration = (page, number) => field(page, "Generation").selectOption(String(number));
const earthquake = "rules=pokemon&a.evs.atk=252&a.nature=adamant&move=earthquake";

test("the menu opens Pokémon, and OpenMon keeps its monsters and shows its factors", async ({ page, open, answer }) => {
  await open();
  await pickGame(page, "Pokémon");
  await expect(answer).toContainText("on Gholdengo");
  await pick(page, "Foe’s Species", "Mew");
  await expect(answer).toContainText("on Mew");
  await pickGame(page, "OpenMon");
  await expect(page.getByText(/The main series gives \d+–\d+; OpenMon gives/)).toBeVisible();
  await expect(answer).toContainText("on Mew");
  await expect(field(page, "Your Tera type")).toHaveCount(0);
  const factors = page.getByRole("region", { name: "Factors" });
  await expect(factors).toContainText("STAB×1.5");
  await fold(page, "Conditions").click();
  await field(page, "Own multipliers").fill("1,5");
  await expect(page).toHaveURL(/multipliers=1\.5$/);
  await field(page, "Own multipliers").fill("1.2, 0.5");
  await expect(factors).toContainText("Additional×1.2your ownAdditional×0.5your own");
});

test("a set built in the fields gives Dragalge's Draco Meteor", async ({ page, open, answer }) => {
  await open("rules=pokemon&a=dragalge&b=mew&move=draco-meteor");
  await field(page, "Your Ability").click();
  await expect(page.getByRole("listbox").getByRole("option").nth(2)).toHaveText("Adaptability");
  await pick(page, "Your Ability", "Adaptability");
  await pick(page, "Your Item", "Choice Specs");
  await field(page, "Your Nature").selectOption("modest");
  await expect(page.getByText("Nature +SpA −Atk")).toBeVisible();
  await fold(page, "EVs, HP left").first().click();
  await field(page, "Your Sp. Atk EVs").fill("252");
  await expect(answer).toContainText("382–450");
  await expect(fold(page, "EVs, HP left").first()).toContainText("252 SpA EVs");
  await field(page, "Your Tera type").selectOption("dragon");
  await page.getByRole("button", { name: "Terastallize" }).click();
  await expect(answer).toContainText("430–506");
  await field(page, "Your Tera type").selectOption("poison");
  await expect(answer).toContainText("286–337");
  await expect(page.getByRole("region", { name: "You" }).locator(".monster-line")).toHaveText(/^You Poison \d+ HP$/i);

  await field(page, "Your Speed EVs").fill("252");
  await field(page, "Your HP EVs").fill("8");
  await expect(page.getByText("512 of 510, 2 over")).toBeVisible();
  await expect(answer).toContainText("Not updated");
});

test("the quoted odds stand beside the true ones only where they differ", async ({ page, open, answer }) => {
  await open(`${earthquake}&b.item=sitrus-berry`);
  await expect(answer).toContainText("2HKO 24.3%");
  await expect(answer).toContainText("No miss or crit: 2HKO 17.6%");
  await fold(page, "Conditions").click();
  await field(page, "Critical hit").selectOption("false");
  await expect(answer).toContainText("2HKO 17.6%");
  await expect(answer).not.toContainText("No miss");
});

test("a side's conditions stay with its monster", async ({ page, open, answer }) => {
  await open(earthquake);
  await expect(answer).toContainText("255–301");
  await fold(page, "Conditions").click();
  await button(page.getByRole("group", { name: "Foe’s side" }), "Reflect").click();
  await expect(answer).toContainText(/127–150.*Foe: Reflect.*You: 252 Atk EVs/);
  await expect(page).toHaveURL(/field\.defenderSide\.reflect=true/);
  await button(page, "Swap").click();
  await expect(page).toHaveURL(/field\.attackerSide\.reflect=true/);
  await expect(answer).toContainText("You: Reflect");
});

test("a generation shows only what it has", async ({ page, open }) => {
  await open("rules=pokemon&a.tera=fire");
  await toGeneration(page, 5);
  await expect(page).not.toHaveURL(/tera/);
  await expect(page.getByText(/Tera type/)).toContainText("Fire");
  await expect(field(page, "Your Tera type")).toHaveCount(0);
  await fold(page, "Conditions").click();
  await expect(field(page, "Weather").locator("option")).toHaveText(["None", "Sun", "Rain", "Sand", "Hail"]);
  await expect(field(page, "Terrain")).toHaveCount(0);
  await expect(button(page, "Aurora Veil")).toHaveCount(0);
});

test("an earlier generation takes only what it lacks, and says so", async ({ page, open }) => {
  await open("rules=pokemon&a.moves=swords-dance,earthquake,scale-shot,fire-fang&b=toxapex&b.nature=bold&b.evs.hp=252");
  await toGeneration(page, 5);
  await expect(page).toHaveURL(/#rules=pokemon&a\.moves=swords-dance,earthquake,fire-fang&generation=5$/);
  await expect(page.getByText("Scale Shot is not in generation 5")).toBeVisible();
  await expect(page.getByText("Toxapex is not in generation 5")).toBeVisible();
  await expect(field(page, "Foe’s Species")).toHaveValue("Snorlax");
});

test("a pinned critical hit is in the headline, the bar and the line", async ({ page, open, answer, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(`${earthquake}&a.item=life-orb`);
  const bar = await answer.locator(".bar").innerHTML();
  await fold(page, "Conditions").click();
  await field(page, "Critical hit").selectOption("true");
  await expect(answer).toContainText(/497–586 damage.*OHKO always/);
  expect(await answer.locator(".bar").innerHTML()).not.toBe(bar);
  await page.getByRole("button", { name: /^Copy/ }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("on a critical hit: 497-586");
});

test("a form is found as players name it", async ({ page, open }) => {
  await open("rules=pokemon");
  await pick(page, "Your Species", "Alolan Ninetales");
  await expect(field(page, "Your Species")).toHaveValue("Ninetales-Alola");
});

test("the best move counts turns, and the first screen holds it, your moves and the foe", async ({
  page,
  open,
  answer,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open("rules=pokemon&a=garchomp&b=snorlax");
  await expect(answer).toContainText("Use Dragon Rush");
  await expect(page.getByRole("group", { name: "Your moves" })).toBeInViewport({ ratio: 1 });
  const foe = await page.getByRole("region", { name: "Foe" }).locator(".monster-line").boundingBox();
  const places = await page.getByRole("navigation", { name: "Places" }).boundingBox();
  expect(foe.y + foe.height).toBeLessThanOrEqual(places.y);
});

test("a switch for the battle so far shows once something reads it", async ({ page, open, answer }) => {
  await open(earthquake);
  await fold(page, "EVs, HP left").last().click();
  await expect(field(page, "Foe’s HP left")).toBeVisible();
  await expect(field(page, "Foe’s Ability on")).toHaveCount(0);
  await pick(page, "Foe’s Ability", "Intimidate");
  await field(page, "Foe’s Ability on").selectOption("true");
  await expect(answer).toContainText("169–201");
  await expect(field(page, "Foe’s Times hit")).toHaveCount(0);
  await pick(page, "Foe’s Move 1", "Rage Fist");
  await expect(field(page, "Foe’s Times hit")).toBeVisible();
});

test("the least EVs, once applied, secure the knockout, and four fewer do not", async ({ page, open, answer }) => {
  await open("rules=pokemon&a.nature=adamant&move=earthquake&assume.critical=false&least.uses=2");
  await expect(answer).not.toContainText("2HKO always");
  await fold(page, "Least EVs").click();
  await button(page, "Apply to Garchomp").click();
  await expect(answer).toContainText("2HKO always");
  await fold(page, "EVs, HP left").first().click();
  const evs = field(page, "Your Attack EVs");
  await evs.fill(String(Number(await evs.inputValue()) - 4));
  await expect(answer).not.toContainText("2HKO always");
  await field(page, "Uses of Earthquake").fill("11");
  await expect(page.getByRole("alert")).toContainText("1 to 10");
});

test("a hurt foe survives with the least EVs", async ({ page, open, answer }) => {
  const attacker = "a.nature=adamant&a.moves=earthquake&a.evs.atk=252&assume.critical=false";
  await open(`rules=pokemon&${attacker}&b=toxapex&b.nature=bold&b.hp=220`);
  await expect(answer).toContainText("OHKO");
  await fold(page, "Least EVs").click();
  // Even 252 Def takes up to 228, and HP EVs do not add to the HP left.
  await expect(page.getByText("Toxapex survives 1 use: no spread")).toBeVisible();
  await fold(page, "EVs, HP left").last().click();
  await field(page, "Foe’s HP left").fill("230");
  await button(page, "Apply to Toxapex").click();
  await expect(answer).not.toContainText("OHKO");
  await expect(page).toHaveURL(/b\.hp=230/);

  await field(page, "Least chance, %").fill("0");
  await expect(field(page, "Least chance, %")).toHaveAccessibleDescription(/must be over 0%/);
});

test("a full set is told the spread that it needs, and how many EVs to free", async ({ page, open }) => {
  await open("rules=pokemon&a.nature=adamant&move=earthquake&least.uses=2&a.evs.hp=252&a.evs.spe=252");
  await fold(page, "Least EVs").click();
  const goal = page.locator(".goal", { hasText: "Garchomp" });
  await expect(goal).toContainText("Free");
  const [, needed, toFree] = (await goal.innerText()).match(/(\d+) Atk.*Free (\d+)/s);
  expect(Number(toFree)).toBe(504 + Number(needed) - 510);
  await expect(goal.getByRole("button")).toHaveCount(0);
});

test("Stats shows where Gardevoir's Speed comes from", async ({ page, open }) => {
  await open("rules=pokemon&generation=6&view=stats&a=gardevoir&a.nature=timid&a.evs.spe=252");
  await expect(page.locator(".breakdown tbody td:last-child")).toHaveText(["80", "31", "252", "+10%", "284"]);
});

test("a species opens in place, and only then fetches its learnset", async ({ page, open, answer }) => {
  const learnsets = [];
  page.on("request", (request) => /learnset/.test(request.url()) && learnsets.push(request.url()));
  await open("rules=pokemon&view=dex");
  await field(page, "Search").fill("gible");
  await expect(rowNames(page)).toHaveText(["Gible"]);
  expect(learnsets).toEqual([]);
  await rowNames(page).click();
  await expect(fact(page, "Abilities")).toHaveText("Sand Veil, Rough Skin");
  await fold(page, "TM moves").click();
  expect(learnsets).toHaveLength(1);
  await button(page, "Earthquake").click();
  await expect(answer).toContainText("Earthquake on Snorlax");
  await expect(field(page, "Your Species")).toHaveValue("Gible");
});

test("the move browser filters, and gives each property", async ({ page, open }) => {
  await open("rules=openmon&view=dex&dex=moves&entry=double-edge");
  await expect(fact(page, "Recoil")).toHaveText("33% of damage");
  await expect(fact(page, "PP")).toHaveText("15, at most 24");
  await expect(fact(page, "King’s Rock")).toHaveText("Yes");
  await field(page, "Search").fill("fake");
  await rowNames(page).getByText("Fake Out").click();
  await expect(fact(page, "Priority")).toHaveText("+3");
  await expect(fact(page, "King’s Rock")).toHaveText("No");
  await field(page, "Search").fill("");
  await field(page, "Type").selectOption("ground");
  await field(page, "Category").selectOption("physical");
  await field(page, "Power from").fill("100");
  await field(page, "Power up to").fill("100");
  await expect(rowNames(page)).toHaveText(["Earthquake"]);
});

for (const rules of ["pokemon", "openmon"]) {
  test(`${rules}: a duel is played out`, async ({ open, answer }) => {
    await open(`rules=${rules}&view=duel&a.moves=earthquake&b=pikachu&b.moves=thunderbolt`);
    await expect(answer).toContainText(/Garchomp.*100%/);
  });

  test(`${rules}: Everyone fills in as it goes, and Stop keeps what is there`, async ({ page, open, answer }) => {
    await open(`rules=${rules}&view=everyone`);
    await expect(answer).toContainText(/\d+ of \d+ species usually lose to you/);
    await button(page, "Stop").click();
    await expect(page.getByText(/Stopped at \d+ of 1325/)).toBeVisible();
    await expect(rowNames(page).first()).toBeVisible();
  });

  test(`${rules}: the cards answer, in their types' colours`, async ({ page, site }) => {
    const cards = { stats: "357", caps: "510 EVs at most", damage: "on Lv 100 Snorlax" };
    for (const [view, text] of Object.entries(cards)) {
      await page.goto(`${site}embed.html#rules=${rules}&view=${view}`);
      await expect(page.locator(".card-answer")).toContainText(text);
      await expect(page.locator(".notice")).toHaveCount(0);
      await expect(page.locator('.chip[data-type="dragon"]')).toHaveCSS("--type", "#5560e0");
    }
  });
}
