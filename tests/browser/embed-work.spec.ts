import { worstLinks } from "../fixtures/worst-links.js";
import { answered, embedOf, taskTimes, test } from "./embed-host.js";
import { expect } from "./support.js";

/** Far above a frame, for a busy machine, and far below the second that these links take. */
const longestTask = 150;

const costly = `rules=pokemon&${worstLinks.pokemon["ten strong hits"]}`;

test("costly cards leave the host's thread free, and give the site's figures", async ({ page, host, open, answer }) => {
  await open(costly);
  const expected = await answer.locator(".answer-figure").textContent();
  page.removeAllListeners("request");
  await host.show(embedOf("rules=pokemon&view=damage"), "main { display: flex; flex-wrap: wrap }");
  await answered(page.locator("tux-calc"));
  const [longest] = await taskTimes(page, async () => {
    await page.locator("main").evaluate(
      (main, cards) => {
        main.innerHTML = cards;
        for (const card of main.children) card.start();
      },
      embedOf(`${costly}&view=damage`).repeat(10),
    );
    for (const card of await page.locator("tux-calc").all()) await answered(card);
    await expect(page.locator(".answer-figure")).toHaveText(Array(10).fill(expected));
    await page.getByLabel("Level").first().fill("99");
    await expect(page.getByRole("link").first()).toHaveAttribute("href", /a.level=99/);
    await answered(page.locator("tux-calc").first());
  });
  expect(longest).toBeLessThan(longestTask);
});

test("keys typed while an answer is awaited are all kept, as one step", async ({ page, host }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      setTimeout(() => postMessage.call(this, message), window.delay ?? 0);
    };
  });
  await host.show(embedOf("rules=pokemon&a.level=20"));
  const [element, level] = [page.locator("tux-calc"), page.getByLabel("Your Level")];
  await answered(element);
  const before = await element.locator(".answer").textContent();
  await page.evaluate(() => Object.assign(window, { delay: 60 }));
  await level.focus();
  await page.keyboard.type("75", { delay: 40 });
  await expect(element.getByRole("link")).toHaveAttribute("href", /a.level=75/);
  await answered(element);
  await expect(level).toHaveValue("75");
  await expect(level).toBeFocused();
  await expect(element.locator(".answer")).not.toHaveText(before);
  await element.getByRole("button", { name: "Undo" }).click();
  await expect(level).toHaveValue("20");
  await expect(element.locator(".answer")).toHaveText(before);
});

test("duels share two Workers, and fetch each wasm file once", async ({ page, host }) => {
  const duels = Array.from({ length: 8 }, (_, index) => embedOf(`rules=tuxemon&view=duel&a.level=${10 + index}`));
  await host.show(duels.join(""));
  await page.waitForFunction(() => customElements.get("tux-calc"));
  await page.locator("tux-calc").evaluateAll((all) => Promise.all(all.map((each) => each.start())));
  await expect(page.locator(".answer")).toHaveText(Array(8).fill(/You win/));
  expect(page.workers().length).toBeLessThanOrEqual(2);
  expect(host.requests.filter((url) => url.endsWith(".wasm"))).toHaveLength(2);
});

test("a job is given up far from the screen, and taken up again near it", async ({ page, host }) => {
  const slow = embedOf("rules=tuxemon&view=everyone&policy.a=random&roster.policy=random&a.level=60");
  await host.show(`${slow}<div></div><p>End</p>`, "main > div { height: 9000px }");
  await expect.poll(() => page.workers().length).toBe(1);
  await page.getByText("End", { exact: true }).scrollIntoViewIfNeeded();
  await expect.poll(() => page.workers().length).toBe(0);
  await page.getByRole("heading", { name: "Host" }).scrollIntoViewIfNeeded();
  await expect.poll(() => page.workers().length).toBe(1);
});
