import { expect, test } from "@playwright/test";
import { startWiki, whatWikiLacks } from "../../scripts/lib/mediawiki.mjs";
import { parseLink } from "../../web/link/scenario.js";

export type Wiki = Awaited<ReturnType<typeof startWiki>>;

/** Runs a group's tests in order and in one worker, so that one wiki serves them all. */
export function serveWiki(options, onStarted) {
  let wiki: Wiki | undefined;
  test.describe.configure({ mode: "default" });

  test.beforeAll(async () => {
    const lack = whatWikiLacks(options.release);
    if (lack && !process.env.CI) {
      console.warn(`\nSKIPPED: the tests on MediaWiki ${options.release}. ${lack}\n`);
      test.skip();
    }
    wiki = await startWiki(options);
    onStarted(wiki);
  });

  test.afterAll(() => wiki?.stop());
}

/** The scenario that a calculator shows, once it has started. */
export async function shownBy(calculator) {
  await calculator.scrollIntoViewIfNeeded();
  const open = calculator.locator("a.open-site").last();
  await expect(open).toHaveAttribute("href", /#rules=/);
  await expect(calculator.locator(".notice")).toHaveCount(0);
  return parseLink(new URL(await open.getAttribute("href")).hash);
}
