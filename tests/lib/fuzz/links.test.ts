import { expect } from "vitest";
import { cardViews, lookOf } from "../../../web/embed/look.js";
import { ruleSetNames } from "../../../web/lib/index.js";
import { admit } from "../../../web/link/admit.js";
import { essentials, firstProblem } from "../../../web/link/format.js";
import { formatLink, parseLink } from "../../../web/link/scenario.js";
import known from "../../fixtures/compatibility/links.json";
import { fc } from "../support.js";
import { expectSound, linkFormatOf, openLink } from "../views.js";
import { edges, fuzz, hostileText, mutatedText, pick } from "./support.js";

const numbers = fc.oneof(pick(edges), fc.integer({ min: -6, max: 12 }), fc.nat(120)).map(String);

const tables = { a: "species", b: "species", move: "moves", types: "types", ability: "abilities", item: "items" };

/** Values that stand a good chance of being valid for `key`, or of just missing. */
function plausible(link, examples, key) {
  const kind = link.keys[key];
  if (Array.isArray(kind)) return pick(kind);
  if (kind === "flag") return pick(["true", "false"]);
  if (kind === "number" || kind === "percent") return numbers;

  const leafOf = (each) => each.split(".").at(-1);
  const dex = (typeof link.rules === "function" ? link.rules(link.defaults) : link.rules)?.dex ?? {};
  const [leaf, isOrder] = [leafOf(key), key.startsWith("policy.")];
  const entries = dex[isOrder ? "moves" : (tables[leaf] ?? leaf)] ?? dex[`${leaf}s`] ?? dex[`${leaf}es`];
  const name = entries?.all && pick(entries.all).map(({ slug }) => slug);
  const seen = [link.defaults, ...examples].flatMap(Object.entries).filter(([each]) => leafOf(each) === leaf);
  return fc.oneof(
    ...(name ? [{ weight: 6, arbitrary: fc.array(name, { minLength: 1, maxLength: kind === "list" ? 4 : 1 }) }] : []),
    ...seen.flatMap(([, text]) => [fc.constant(text), mutatedText(text)]),
    numbers,
  );
}

function linksOf(link, examples) {
  const entry = (key) =>
    fc.tuple(fc.constant(key), fc.oneof({ weight: 8, arbitrary: plausible(link, examples, key) }, hostileText));
  const keys = Object.keys(link.keys);
  // Names pick the special rules, so they come up more often than their share of the keys.
  const named = keys.filter((key) => /^(move|[ab](\.(moves|ability|item|status))?|actions|route|food)$/.test(key));
  const some = (among) => fc.array(fc.oneof(...among.map(entry)), { maxLength: 10 });
  return fc.tuple(pick([{}, ...examples]), some(keys), some(named)).map(([example, ...entries]) => ({
    ...example,
    ...Object.fromEntries(entries.flat().map(([key, value]) => [key, String(value)])),
  }));
}

for (const name of ruleSetNames) {
  const link = await linkFormatOf(name);
  const examples = known[name].links.map(parseLink);

  fuzz(`${name}: what is kept of a link is answered in every view`, 20, linksOf(link, examples), async (given) => {
    const { link, scenario, views, background } = await openLink(name, parseLink(formatLink(given)));
    for (const answer of Object.values({ ...views, ...background })) expectSound(answer());
    const shared = essentials(link, scenario);
    expect(admit(link, parseLink(formatLink(shared)))).toEqual({ scenario: shared, rejected: [] });
  });
}

/** These keys are a language of their own, whose words a random value would seldom hit. */
const packedLinks = {
  "follow-along links": ["tuxemon", /now\.you/, /^(now\.|bag)/],
  "packed teams and goals": ["pokemon", /grid\.|goals=/, /^(grid\.|goals)/],
  "GO's listed foes": ["go", /foes=/, /^foes/],
};

for (const [title, [name, hasThem, isPacked]] of Object.entries(packedLinks)) {
  const examples = known[name].links.filter((text) => hasThem.test(text)).map(parseLink);
  const changes = examples.flatMap((example) =>
    Object.keys(example)
      .filter((key) => isPacked.test(key))
      .map((key) => mutatedText(example[key]).map((text) => ({ ...example, [key]: text }))),
  );
  fuzz(`${title} are mended or answered`, 12, fc.oneof(...changes), async (given) => {
    const { background } = await openLink(name, given);
    const { challenge, building, arena } = background;
    expectSound((challenge ?? building ?? arena)?.());
  });
}

const link = await linkFormatOf("tuxemon");
const attributes = fc.dictionary(
  fc.oneof(pick(["view", "VIEW", "full", "theme", "a", "a.level"]), hostileText),
  fc.oneof(pick([...Object.keys(cardViews), "dark", "Light", "auto", "no", "25"]), hostileText),
);

fuzz("any attributes give a card or the calculator, with a valid link", 100, attributes, (given) => {
  const { card, theme, link: rest } = lookOf(given);
  expect([undefined, ...Object.keys(cardViews)]).toContain(card);
  expect([undefined, "light", "dark"]).toContain(theme);
  expect(firstProblem(link, admit(link, rest).scenario)).toBeUndefined();
});

fuzz("any address gives a valid link", 60, fc.oneof(...known.tuxemon.links.map(mutatedText)), (address) => {
  expect(firstProblem(link, admit(link, parseLink(address)).scenario)).toBeUndefined();
});
