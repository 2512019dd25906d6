import { answered, embedOf, test } from "./embed-host.js";
import { expect } from "./support.js";

test.use({ viewport: { width: 1000, height: 800 } });

const cards = [
  ...["tuxemon", "pokemon", "go"].flatMap((rules) => ["stats", "caps", "damage"].map((view) => [rules, view])),
  ["dungeon", "stats"],
].map(([rules, view]) => embedOf(`rules=${rules}&view=${view}`));

/** What sticks out of an element's sides. */
const overhangs = (element) =>
  element.evaluate((own) => {
    const { left, right } = own.getBoundingClientRect();
    const isOut = (box) => box.width > 1 && (box.left < left - 0.5 || box.right > right + 0.5);
    return [...own.shadowRoot.querySelectorAll(":not(svg *, option, .masthead-actions)")]
      .filter((each) => each.checkVisibility({ opacityProperty: true }) && isOut(each.getBoundingClientRect()))
      .map((each) => each.outerHTML.slice(0, 80));
  });

test("a card is 300 px wide where the host sets no width, before it starts too", async ({ page, host }) => {
  const card = '<tux-calc view="stats" a="rockitten"></tux-calc>';
  const words = "Words of an article. ".repeat(40);
  const body = `<div id="gap"></div><table><tr><td>${card}<td>Words</table><div id="row">${card}<p>${words}</p></div>
    <div id="float">${card}</div><table id="infobox"><tr><td>${card}</table>`;
  const css = `#gap { height: 3000px } #row { display: flex; align-items: start } #float { float: right }
    #infobox { width: 240px; border-spacing: 0 } td { padding: 0 }`;
  await host.show(body, css);
  await page.waitForFunction(() => customElements.get("tux-calc"));
  const elements = await page.locator("tux-calc").all();
  const boxes = () => Promise.all(elements.map((element) => element.boundingBox()));
  const before = await boxes();
  for (const element of elements) {
    await element.scrollIntoViewIfNeeded();
    await answered(element);
  }
  const after = await boxes();
  for (const each of [before, after]) expect(each.map(({ width }) => width)).toEqual([300, 300, 300, 240]);
  for (const [index, { height }] of after.entries()) expect(Math.abs(height - before[index].height)).toBeLessThan(24);
});

test("every card fits 240 px, and nothing in it moves while its field is invalid", async ({ page, host }) => {
  await host.show(
    cards.join(""),
    "main { display: flex; flex-wrap: wrap; align-items: start } tux-calc { width: 240px }",
  );
  for (const element of await page.locator("tux-calc").all()) {
    await element.scrollIntoViewIfNeeded();
    await answered(element);
    expect(await overhangs(element)).toEqual([]);
    const field = element.locator("input");
    await field.focus();
    const parts = [element, field, element.locator(".verdict").first(), element.getByRole("status")];
    const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
    const before = await boxes();
    await field.fill("x");
    await expect(element.getByRole("alert")).toContainText("must be");
    await expect(element).toContainText("Not updated");
    expect(await boxes()).toEqual(before);
    expect(await overhangs(element)).toEqual([]);
    await element.getByRole("button", { name: "Reset" }).click();
    await expect(element.getByRole("alert")).toHaveCount(0);
  }
});

test("the full calculator fits 300 px", async ({ page, host }) => {
  const games = ["tuxemon", "tuxemon-design", "pokemon", "openmon", "go", "dungeon"];
  await host.show(games.map((rules) => embedOf(`rules=${rules}`)).join(""), "tux-calc { width: 300px }");
  for (const element of await page.locator("tux-calc").all()) {
    await element.scrollIntoViewIfNeeded();
    await answered(element);
    expect(await overhangs(element)).toEqual([]);
  }
});

for (const [size, height] of [
  ['height="700"', 700],
  ['class="sized"', 640],
]) {
  test(`the full calculator keeps its answer in sight in a frame with ${size}`, async ({ page, host }) => {
    const frame = `<iframe src="${host.origin}/embed.html#rules=tuxemon" width="300" ${size}></iframe>`;
    await page.addInitScript(() =>
      addEventListener("message", ({ data }) => {
        const own = document.querySelector("iframe");
        if (own) own.height = JSON.parse(data).height;
      }),
    );
    await host.show(frame, "iframe { border: 0 }");
    const element = page.frameLocator("iframe").locator("tux-calc");
    await answered(element);
    await expect(page.locator("iframe")).toHaveAttribute("height", String(height));
    await element.locator(".credit").scrollIntoViewIfNeeded();
    await element.getByLabel("Foe’s Level").fill("30");
    await expect(element.locator(".answer")).toBeInViewport({ ratio: 0.99 });
    await expect(element.getByRole("button", { name: "Guide" })).toBeInViewport();
  });
}
