import { expect, pick, test } from "./support.js";

const field = (page, name) => page.getByLabel(name, { exact: true });
const fold = (page, title) => page.locator("summary", { hasText: title });
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const rowNames = (page) => page.locator(".row-link > :first-child");
const fact = (page, name) => page.locator(".facts > div", { has: page.getByText(name, { exact: true }) }).locator("dd");
const earthquake = "rules=pokemon&a.evs.atk=252&a.nature=adamant&move=earthquake";

test("the menu opens Pokémon, and OpenMon keeps its monsters and shows its factors", async ({ page, open, answer }) => {
  await open();
  await field(page, "More rule sets").selectOption("pokemon");
  await expect(answer).toContainText("→ Snorlax");
  await pick(page, "Second Species", "Mew");
  await field(page, "More rule sets").selectOption("openmon");
  await expect(page.getByText(/The main series gives \d+–\d+; OpenMon gives/)).toBeVisible();
  await expect(answer).toContainText("→ Mew");
  await expect(field(page, "First Tera type")).toHaveCount(0);
  const factors = page.getByRole("region", { name: "Factors" });
  await expect(factors).toContainText("STAB×1.5");
  await fold(page, "Conditions").click();
  await field(page, "Own multipliers").fill("1.2, 0.5");
  await expect(factors).toContainText("Additional×1.2your ownAdditional×0.5your own");
});

test("a set built in the fields gives Dragalge's Draco Meteor", async ({ page, open, answer }) => {
  await open("rules=pokemon&a=dragalge&b=mew&move=draco-meteor");
  await field(page, "First Ability").click();
  await expect(page.getByRole("listbox").getByRole("option").nth(2)).toHaveText("Adaptability");
  await pick(page, "First Ability", "Adaptability");
  await pick(page, "First Item", "Choice Specs");
  await field(page, "First Nature").selectOption("modest");
  await expect(page.getByText("Nature +SpA −Atk")).toBeVisible();
  await fold(page, "EVs, IVs").first().click();
  await field(page, "First Sp. Atk EVs").fill("252");
  await expect(answer).toContainText("382–450");
  await expect(fold(page, "EVs, IVs").first()).toContainText("EVs 252 SpA");
  await field(page, "First Tera type").selectOption("dragon");
  await expect(answer).toContainText("430–506");
  await field(page, "First Tera type").selectOption("poison");
  await expect(answer).toContainText("286–337");

  await field(page, "First Speed EVs").fill("252");
  await field(page, "First HP EVs").fill("8");
  await expect(page.getByText("512 of 510, 2 over")).toBeVisible();
  await expect(answer).toContainText("Stale");
});

test("the quoted odds stand beside the true ones only where they differ", async ({ page, open, answer }) => {
  await open(`${earthquake}&b.item=sitrus-berry`);
  await expect(answer).toContainText("Down in 2: 24.3%");
  await expect(answer).toContainText("If no miss or crit, in 2: 17.6%");
  await fold(page, "Conditions").click();
  await field(page, "Critical hit").selectOption("false");
  await expect(answer).toContainText("Down in 2: 17.6%");
  await expect(answer).not.toContainText("If no miss");
});

test("a side's conditions stay with its monster", async ({ page, open, answer }) => {
  await open(earthquake);
  await expect(answer).toContainText("255–301");
  await fold(page, "Conditions").click();
  await button(page.getByRole("group", { name: "Snorlax’s side" }), "Reflect").click();
  await expect(answer).toContainText("127–150");
  await expect(page).toHaveURL(/field\.defenderSide\.reflect=true/);
  await button(page, "Swap").click();
  await expect(page).toHaveURL(/field\.attackerSide\.reflect=true/);
  await expect(fold(page, "Conditions")).toContainText("Snorlax’s side: Reflect");
});

test("a generation shows only what it has", async ({ page, open }) => {
  await open("rules=pokemon&a.tera=fire");
  const fifth = button(page.getByRole("group", { name: "Generation" }), "5");
  await fifth.click();
  await expect(page.locator(".notice")).toContainText("a.tera needs generation 9");
  await expect(fifth).toBeFocused();
  await expect(field(page, "First Tera type")).toHaveCount(0);
  await fold(page, "Conditions").click();
  await expect(field(page, "Weather").locator("option")).toHaveText(["None", "Sun", "Rain", "Sand", "Hail"]);
  await expect(field(page, "Terrain")).toHaveCount(0);
  await expect(button(page, "Aurora Veil")).toHaveCount(0);
});

test("a switch for the battle so far shows once something reads it", async ({ page, open, answer }) => {
  await open(earthquake);
  await fold(page, "EVs, IVs").last().click();
  await expect(field(page, "Second HP left")).toBeVisible();
  await expect(field(page, "Second Ability on")).toHaveCount(0);
  await pick(page, "Second Ability", "Intimidate");
  await field(page, "Second Ability on").selectOption("true");
  await expect(answer).toContainText("169–201");
  await expect(field(page, "Second Times hit")).toHaveCount(0);
  await pick(page, "Second Move 1", "Rage Fist");
  await expect(field(page, "Second Times hit")).toBeVisible();
});

test("the least EVs, once applied, secure the knockout, and four fewer do not", async ({ page, open, answer }) => {
  await open("rules=pokemon&a.nature=adamant&move=earthquake&assume.critical=false&least.uses=2");
  await expect(answer).not.toContainText("2: 100%");
  await fold(page, "Least EVs").click();
  await button(page, "Apply to Garchomp").click();
  await expect(answer).toContainText("Down in 2: 100%");
  await fold(page, "EVs, IVs").first().click();
  const evs = field(page, "First Attack EVs");
  await evs.fill(String(Number(await evs.inputValue()) - 4));
  await expect(answer).not.toContainText("2: 100%");
  await field(page, "Uses of Earthquake").fill("11");
  await expect(page.getByRole("alert")).toContainText("1 to 10");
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
  await expect(answer).toContainText("Earthquake → Snorlax");
  await expect(field(page, "First Species")).toHaveValue("Gible");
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

  test(`${rules}: Everyone fills in as it goes, and Cancel keeps what is there`, async ({ page, open, answer }) => {
    await open(`rules=${rules}&view=everyone`);
    await expect(answer).toContainText(/favourite against \d+ of \d+ species/);
    await button(page, "Cancel").click();
    await expect(page.getByText(/Stopped at \d+ of 1406/)).toBeVisible();
    await expect(rowNames(page).first()).toBeVisible();
  });

  test(`${rules}: the cards answer, in their types' colours`, async ({ page, site }) => {
    const cards = { stats: "357", caps: "510 EVs at most", damage: "→ Lv 100 Snorlax" };
    for (const [view, text] of Object.entries(cards)) {
      await page.goto(`${site}embed.html#rules=${rules}&view=${view}`);
      await expect(page.locator(".card-answer")).toContainText(text);
      await expect(page.locator(".notice")).toHaveCount(0);
      await expect(page.locator('.chip[data-type="dragon"]')).toHaveCSS("--type", "#5560e0");
    }
  });
}
