import { expect, test } from "./support.js";
import { expectedOn } from "./walk/oracle.js";
import { installWalker } from "./walk/screen.js";

/** A seeded random walk over the page. `npm run task -- walk` takes a long one. */

const steps = Number(process.env.WALK_STEPS ?? 200);
const firstSeed = Number(process.env.WALK_SEED ?? 1);
const isLong = steps > 1000;
const stepsPerWalk = isLong ? 500 : 100;
/** A long run opens a whole page for one address in fifty, and for the others a new calculator in a page that is open. */
const pageEvery = isLong ? 50 : 1;

const starts = ["tuxemon", "pokemon", "tuxemon-design", "go", "tuxemon", "dungeon", "openmon"];
const weights = { type: 16, select: 12, pick: 4, species: 6, tap: 18, view: 9, game: 2, back: 4, undo: 4, reload: 1 };
const actions = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));

/** Park and Miller's generator. */
function seeded(seed) {
  let state = (seed * 7919) % 2147483647;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function expectSame(screen, fresh) {
  const shared = ({ game, view, figures, complaint, answer }) => ({
    ...{ game, view, figures, complaint },
    answer: screen.answer !== undefined && fresh.answer !== undefined ? answer : undefined,
  });
  expect(shared(screen)).toEqual({ ...shared(fresh), complaint: undefined });
}

function expectNewMonster(side, before, after) {
  const [was, now] = [before, after].map(({ address }) => new URLSearchParams(address.slice(1)));
  // In a format it comes with its most used set, but still with nothing of the battle so far.
  const isOfSet = (key) => now.has("format") && /^.\.(ability|item|nature|moves|teraType|[ie]vs\..+)$/.test(key);
  const kept = [...now.keys()].filter((key) => !isOfSet(key));
  expect(kept.filter((key) => key.startsWith(`${side}.`) || key === `policy.${side}`)).toEqual(
    was.has(`${side}.level`) ? [`${side}.level`] : [],
  );
  expect(now.get(`${side}.level`)).toBe(was.get(`${side}.level`));
}

for (let seed = firstSeed; seed < firstSeed + steps / stepsPerWalk; seed++) {
  test(`walk ${seed}: what is on screen is what was computed`, async ({ page, context, site, open }) => {
    test.setTimeout(3_600_000);
    await context.addInitScript(installWalker);
    const [other, host] = [await context.newPage(), await context.newPage()];
    await host.goto(`${site}embed.html#view=stats`);
    await host.locator(".compact").waitFor();
    await open(`rules=${starts[(seed - 1) % starts.length]}`);

    async function freshOn(address, needsPage) {
      if (!needsPage) return host.evaluate((link) => walker.lookAtNew(link), address);
      await other.goto(site + address);
      const fresh = await other.evaluate(() => walker.lookAtPage());
      await other.goto("about:blank");
      return fresh;
    }

    const random = seeded(seed);
    const log = [];
    const opened = new Map();
    let [screen, asked] = [await page.evaluate(() => walker.look()), 0];
    try {
      while (log.length < stepsPerWalk) {
        const [name, rolls] = [actions[Math.floor(random() * actions.length)], Array.from({ length: 4 }, random)];
        const done =
          name === "reload"
            ? (await page.reload()) && name
            : await page.evaluate((given) => walker.act(...given), [name, rolls]);
        if (!done) continue;
        log.push(`${screen.address}\n  ${done}`);
        const before = screen;
        screen = await page.evaluate(() => walker.look());

        const key = screen.address + screen.stored;
        // A page that is open takes a moment to hear what another has stored.
        const needsPage = opened.size % pageEvery === 0 || screen.stored !== before.stored;
        if (!opened.has(key)) opened.set(key, await freshOn(screen.address, needsPage));
        expectSame(screen, opened.get(key));
        if (screen.isStale) expect(screen.showsProblem, "a stale view shows the field that it waits for").toBe(true);
        const side = done.match(/^pick ([ab]):/)?.[1];
        if (side) expectNewMonster(side, before, screen);
        const expected = await expectedOn(screen);
        if (expected?.text) expect(screen.answer).toMatch(new RegExp(`(?<![\\d–])${expected.text}`));
        if (expected?.stats) expect(screen.stats).toEqual(expected.stats);
        if (expected) asked++;
      }
    } catch (error) {
      error.message += `\n\nStep ${log.length}, after:\n${log.slice(-4).join("\n")}\n${screen.address}`;
      throw error;
    }
    console.log(`walk ${seed}: the API was asked on ${asked} of ${stepsPerWalk} steps`);
  });
}
