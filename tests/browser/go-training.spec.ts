import { expect, expectNoSidewaysScroll, expectSoundLayout, goTo, test } from "./support.js";

test.use({ viewport: { width: 360, height: 740 } });

const button = (page, name) => page.getByRole("button", { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true });

test("a reading leads to an evolution's rank, cost and breakpoints, and can be saved", async ({
  page,
  open,
  answer,
}) => {
  await open("rules=go&view=ivs&a=marill");
  // 37 × √108 × √187 × 0.5974² / 10, for 0/15/15 at level 20.
  await field(page, "CP").fill("187");
  const great = page.getByRole("list", { name: "Azumarill" }).getByRole("button", { name: /^Great/ });
  await expect(great).toContainText(/Rank 1–[\d,]+/);
  for (const [stat, iv] of Object.entries({ Attack: "0", Defense: "15", Stamina: "15" }))
    await field(page, `${stat} Appraisal bars`).fill(iv);
  await expectSoundLayout(page);
  await great.click();
  await expect(answer).toContainText(/Marill 0\/15\/15 as Azumarill.*Rank 1 of.*level 45\.5/);
  await expect(page.getByText("From level 20 to 45.5. Evolving takes 25 more candy.")).toBeVisible();

  await button(page, "Save your Marill").click();
  await button(page, "Breakpoints").click();
  await expect(answer).toContainText(/Your Azumarill vs Snorlax.*Lv 20 vs .*Great League/);
  await expectSoundLayout(page);

  await goTo(page, "Team", "Saved");
  await button(page, "Use as yours: Marill").click();
  await expect(page).toHaveURL(/a=marill.*seen\.cp=187/);
  await button(page, "Delete Marill").click();
  await expect(page.getByRole("list", { name: "Saved monsters" })).toHaveCount(0);
});

test("the cards of IVs, ranks, cost and breakpoints fit an infobox", async ({ page, site }) => {
  await page.setViewportSize({ width: 300, height: 500 });
  for (const [link, text] of [
    ["view=fits&a=azumarill&seen.cp=1499&seen.hp=196&seen.stars=2", /0\/15\/15 is the only fit.*Given: 2 stars/],
    ["view=ranks&a=azumarill&seen.cp=1499&seen.hp=196&seen.origin=wild", "With 1499 CP · 196 HP · Wild"],
    ["view=ranks&a=marill&a.ivs.attack=0", "Lv 45.5, 1499 CP"],
    ["view=cost&a=mewtwo", "250,000"],
    [
      "view=breakpoints&a=machamp&a.moves=counter,cross-chop&points.in=raid&boss=snorlax&boss.tier=three-star",
      "19 per Counter",
    ],
  ] as const) {
    await page.goto(`${site}embed.html#rules=go&${link}`);
    await expect(page.getByRole("status")).toContainText(text);
    await expectNoSidewaysScroll(page);
  }
});

test("breakpoints against a long list come from a Worker", async ({ page, open, answer }) => {
  await open("rules=go&view=breakpoints&a=medicham&foes=azumarill,altaria,swampert,skarmory,umbreon");
  await expect(answer).toContainText(/\d of 5 change by powering up/);
  expect(page.workers()).toHaveLength(1);
});
