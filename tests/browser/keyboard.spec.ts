import { expect, test } from "./support.js";

/** Presses Tab until the focused control has this name, and fails if it never comes or is hidden when it does. */
async function tabTo(page, name) {
  const target = page.getByLabel(name, { exact: true }).first();
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    if (await target.evaluate((control) => control === document.activeElement)) break;
  }
  await expect(target).toBeFocused();
  const isUncovered = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === control;
  };
  await expect.poll(() => target.evaluate(isUncovered)).toBe(true);
}

const edits = [
  ["tuxemon", "Foe’s Level", "b.level"],
  ["tuxemon-design", "Foe’s Level", "b.level"],
  ["pokemon", "Foe’s Level", "b.level"],
  ["openmon", "Foe’s Level", "b.level"],
  ["go", "Your Level", "a.level"],
  ["dungeon", "Belly", "belly"],
];

for (const [rules, field, key] of edits) {
  test(`${rules} can be edited on a phone's screen by keyboard alone`, async ({ page, open, answer }) => {
    await open(`rules=${rules}`);
    const before = await answer.textContent();
    await tabTo(page, field);
    await page.keyboard.type("35");
    await expect(page).toHaveURL(new RegExp(`${key}=35`));
    await expect(answer).not.toHaveText(before);
    await expect(answer).toBeInViewport();
  });
}
