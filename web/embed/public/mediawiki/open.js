// Forwards the link of a {{Tuxcalc}} to the site. Wikitext can encode a value but not take one apart, so the template
// sends the page's title and its `link` argument whole, as `page` and `link`.

/** The view of the site that each card opens. */
const cardViews = new Map([
  ["boss", "raid"],
  ["fits", "ivs"],
  ["ranks", "league"],
  ["cost", "stats"],
  ["caps", "training"],
  ["damage", "battle"],
  ["plan", "challenge"],
  ["versus", "duel"],
  ["matchups", "everyone"],
]);

const { page = "", link = "", ...named } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const linked = new URLSearchParams(link.replace(/^[^#]*#/, "").replaceAll("&amp;", "&"));

/** What an article's title gives. An article about a fight is named for nothing. */
function subjectOf(view) {
  if (!page || /^(plan|challenge)$/.test(view)) return {};
  // "Route 1 (Spyder)" is a place's whole name; "Marion (trainer)" is not.
  if (/^(trainer|place)$/.test(view)) return { [view]: page.replace(/\s*\([a-z][^()]*\)$/, "") };
  const key = /^(technique|move)$/.test(view) ? "move" : /^(boss|raid)$/.test(view) ? "boss" : "a";
  return { [key]: page.replace(/\s*\([^()]*\)$/, "") };
}

const scenario = new URLSearchParams(subjectOf((named.view ?? linked.get("view") ?? "").trim().toLowerCase()));
for (const [key, value] of [...linked, ...Object.entries(named)]) scenario.set(key.trim().toLowerCase(), value);

// Only an embed has these.
scenario.delete("full");
scenario.delete("theme");
const view = cardViews.get(scenario.get("view")?.trim().toLowerCase());
if (view) scenario.set("view", view);

location.replace(`../#${scenario}`);
