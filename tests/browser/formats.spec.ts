import { expect, expectSoundLayout, finished, pick, test } from "./support.js";

const formatMenu = (page) => page.getByRole("combobox", { name: "Generation" });
const chip = (page, group, name) => page.getByRole("group", { name: group }).getByRole("button", { name });

test("a bare address opens on used sets, and a link that says more gets none", async ({ page, open, answer }) => {
  await open("rules=pokemon");
  await expect(answer).toContainText("Gholdengo");
  await expect(page).toHaveURL(/a\.item=life-orb.*b=gholdengo.*field\.doubles=true.*format=vgc-reg-h/);
  await pick(page, "Foe’s Species", "Incineroar");
  await chip(page, "Foe’s switches", "Intimidate").click();
  await expect(page).toHaveURL(/b\.abilityOn=true/);
  await open("rules=pokemon&b=incineroar");
  await expect(page).toHaveURL(/#rules=pokemon&b=incineroar$/);
});

test("a link that spells out the defaults keeps them, even after a reload", async ({ page, open, answer }) => {
  await open("rules=pokemon&a=garchomp&b=snorlax");
  await expect(page).toHaveURL(/#rules=pokemon&format=gen9-singles$/);
  await page.reload();
  await expect(answer).toContainText("Use Dragon Rush on Snorlax");
});

test("a species comes with its most used set, and the others are a tap away", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await open("rules=pokemon");
  await pick(page, "Foe’s Species", "Rillaboom");
  await expect(page).toHaveURL(/b=rillaboom&b\.level=50&b\.ability=grassy-surge&b\.item=assault-vest/);
  // 181 of 826 teams
  await expect(chip(page, "Foe’s sets", "Assault Vest 22%")).toHaveAttribute("aria-pressed", "true");
  await chip(page, "Foe’s switches", "Grassy Terrain").click();
  await expect(page).toHaveURL(/field\.terrain=grassy/);
  await chip(page, "Foe’s sets", "Miracle Seed").click();
  await expect(page).toHaveURL(/b\.item=miracle-seed/);
  await expectSoundLayout(page);
  await chip(page, "Foe’s sets", "Blank").click();
  await expect(page).toHaveURL(/b=rillaboom&b\.level=50&field/);
});

test("a format sets generation, level and doubles, and brings its own sets", async ({ page, open }) => {
  await open("rules=pokemon");
  await formatMenu(page).selectOption("7");
  await expect(page).toHaveURL(/a\.item=rocky-helmet.*generation=7&format=gen7-singles$/);
  await expect(page).not.toHaveURL(/level|doubles/);
  await formatMenu(page).selectOption("champions-reg-m-b");
  await expect(page).toHaveURL(/a\.evs\.atk=32.*field\.doubles=true&generation=champions&format=champions-reg-m-b$/);
  await pick(page, "Your Species", "Charizard");
  await chip(page, "Your switches", "Mega Evolved").click();
  await expect(page).toHaveURL(/a=charizard-mega-y/);
  await expect(chip(page, "Your switches", "Sun")).toBeVisible();
});

test("Counters faces the format's sets, and a row opens that set", async ({ page, open, answer }) => {
  await open("rules=pokemon&view=everyone&everyone=attack&format=vgc-reg-h&a.level=50&a.moves=earthquake");
  await finished(page);
  await expect(answer).toContainText(/vs VGC Reg H.*sets usually fall.*By usage, they are \d/);
  await page.getByRole("button", { name: "Incineroar, Assault Vest" }).click();
  await expect(page).toHaveURL(/b=incineroar&b\.level=50&b\.ability=intimidate&b\.item=assault-vest/);
});

test("a Champions team takes the page to Champions, and its Mega is on", async ({ page, open }) => {
  const text = "Charizard @ Charizardite Y\nAbility: Solar Power\nEVs: 2 HP / 32 SpA / 32 Spe\n- Heat Wave\n";
  await open("rules=pokemon&view=sets");
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({
      name: "team.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
  await expect(page).toHaveURL(/generation=champions/);
  // 159 + 32 + 20
  await expect(page.getByRole("table", { name: "Stats of Charizard" })).toContainText("211");
  await page.getByRole("button", { name: "Use as foe: Charizard" }).click();
  await expect(page).toHaveURL(/b=charizard-mega-y/);
  await page.getByRole("combobox", { name: "Foe’s Nature" }).selectOption("timid");
  await expect(page.getByLabel("Set or team text")).toHaveValue(text.replace("- Heat", "Timid Nature\n- Heat"));
});
