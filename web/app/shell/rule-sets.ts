import manifests from "virtual:pages";
import type { FunctionComponent } from "preact";
import type { RuleSetName } from "../../lib/index.js";
import { type Lazy, lazy } from "../parts/lazy.js";
import type { RuleSet, View } from "../session/page.js";

type Download<Export> = () => Promise<Export>;

/** The page's part of a file in web/manifests, with a download in place of each reference. */
interface Manifest extends Pick<RuleSet, "game" | "edition" | "family" | "guideCards"> {
  page: Download<RuleSet["open"]>;
  views: Record<string, Omit<View, "id" | "Component"> & { component: Download<FunctionComponent<object>> }>;
  cards: Record<string, Download<FunctionComponent<object>>>;
}

/** Tables and the like have styles that no first answer waits for. */
const laterView = (component: Download<FunctionComponent<object>>): Lazy<object> =>
  lazy(async () => {
    const [View, { withViewStyles }] = await Promise.all([component(), import("../styles/later-views.js")]);
    return withViewStyles(View);
  });

const ruleSetOf = ({ page, views, cards, ...names }: Manifest): RuleSet => ({
  ...names,
  open: async (link, rules) => (await page())(link, rules),
  views: Object.entries(views).map(([id, { component, ...view }], index) => ({
    id,
    ...view,
    Component: index === 0 ? lazy(component) : laterView(component),
  })),
  cards: Object.fromEntries(Object.entries(cards).map(([name, card]) => [name, lazy(card)])),
});

export const ruleSets = Object.fromEntries(
  Object.entries(manifests as Record<RuleSetName, Manifest>).map(([name, manifest]) => [name, ruleSetOf(manifest)]),
) as Record<RuleSetName, RuleSet>;
