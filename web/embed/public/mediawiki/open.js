// Forwards the link of a {{Tuxcalc}} to the site. Wikitext can encode a value but not take one apart, so the template
// sends the page's title and its `link` argument whole, as `page` and `link`.

/** The view of the site that each card opens. */
const cardViews = new Map([
  ["caps", "training"],
  ["damage", "battle"],
  ["plan", "challenge"],
]);

const { page = "", link = "", ...named } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const species = page.replace(/\s*\([^()]*\)$/, "");
const linked = new URLSearchParams(link.replace(/^[^#]*#/, "").replaceAll("&amp;", "&"));

// An article about a fight is not named for a species.
const isFight = /^\s*(plan|challenge)\s*$/i.test(named.view ?? linked.get("view"));
const scenario = new URLSearchParams(species && !isFight ? { a: species } : {});
for (const [key, value] of [...linked, ...Object.entries(named)]) scenario.set(key.trim().toLowerCase(), value);

// Only an embed has these.
scenario.delete("full");
scenario.delete("theme");
const view = cardViews.get(scenario.get("view")?.trim().toLowerCase());
if (view) scenario.set("view", view);

location.replace(`../#${scenario}`);
