import { answered, embedOf, test } from "./embed-host.js";
import { expect } from "./support.js";

const link = "rules=tuxemon&a=nut&view=stats";

// The script by which Playwright blocks them throws in a sandbox.
test.use({ serviceWorkers: "allow" });

const frameOf = (host, hash, attributes = "") =>
  `<iframe src="${host.origin}/embed.html#${hash}" width="340" height="640" ${attributes}></iframe>`;

async function expectLineAndLink(scope, host, line = "The calculator could not load.") {
  await expect(scope.getByText(line)).toBeVisible();
  const open = scope.getByRole("link", { name: "Open in Tuxcalc" });
  await expect(open).toBeVisible();
  const [site, keys] = (await open.evaluate(({ href }) => href)).split("#");
  expect([site, keys.split("&").sort()]).toEqual([`${host.origin}/`, link.split("&").sort()]);
}

for (const [what, broken] of Object.entries({ "its later scripts": /assets\//, "its wasm": /\.wasm/ })) {
  test(`an element without ${what} gives one line and a link`, async ({ page, host }) => {
    host.broken = broken;
    await host.show(embedOf(link));
    await expectLineAndLink(page, host);
    await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
    expect((await page.locator("tux-calc").boundingBox()).height).toBeLessThan(100);
  });
}

test("a frame without embed.js gives one line and a link", async ({ page, host }) => {
  host.broken = /embed\.js/;
  await host.show(frameOf(host, link));
  await expectLineAndLink(page.frameLocator("iframe"), host);
});

test("so does a sandboxed frame of a server without CORS", async ({ page, host }) => {
  host.hasCors = false;
  await host.show(frameOf(host, link, 'sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"'));
  await expectLineAndLink(page.frameLocator("iframe"), host);
  const tab = page.context().waitForEvent("page");
  await page.frameLocator("iframe").getByRole("link").click();
  await expect((await tab).getByRole("main")).toContainText("Nut");
});

test("a frame that may run no script says so", async ({ page, host }) => {
  await host.show(frameOf(host, link, "sandbox"));
  await expect(page.frameLocator("iframe").getByRole("link", { name: "Open in Tuxcalc" })).toBeVisible();
  await expect(page.frameLocator("iframe").getByText("The calculator could not load")).toBeVisible();
});

test("the dialog's HTML gives one line and a link without CORS", async ({ page, open, site, host }) => {
  await open(link);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Embed" }).click();
  const html = (await page.getByLabel("HTML").inputValue()).replaceAll(site, `${host.origin}/`);
  page.removeAllListeners("request");
  host.hasCors = false;
  await host.show(html);
  await expectLineAndLink(page, host, "The calculator has not loaded.");
});

test("a browser without constructed style sheets gives one line and a link", async ({ page, host }) => {
  await page.addInitScript(() => {
    delete ShadowRoot.prototype.adoptedStyleSheets;
    delete CSSStyleSheet.prototype.replaceSync;
  });
  await host.show(embedOf(link));
  await expectLineAndLink(page, host);
});

test("a duel is played out in a sandbox that allows only scripts, whose link opens too", async ({ page, host }) => {
  await host.show(frameOf(host, "rules=tuxemon&view=duel", 'sandbox="allow-scripts"'));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".answer")).toContainText("You win");
  await frame.getByRole("link", { name: "Open in Tuxcalc" }).click();
  await expect(frame.locator("main .answer")).toContainText("You win");
});

test("a card answers on a host that forbids Workers", async ({ page, host }) => {
  host.allowsWorkers = false;
  await host.show(embedOf("rules=tuxemon&view=damage"));
  await answered(page.locator("tux-calc"));
  await expect(page.getByRole("status")).toContainText("damage");
});
