import { signal } from "@preact/signals";
import type { RuleSetName } from "../../lib/index.js";
import { nameKey, suggestion } from "../../lib/names.js";
import { quoted } from "../../lib/schema.js";
import { admit, essentials, type Problems, problemsIn, withDefaults } from "../../link/format.js";
import { type Changes, type Scenario, withChanges } from "../../link/scenario.js";
import { defaultRuleSet, type Page, pages } from "../pages.js";

export interface State {
  rules: RuleSetName;
  page: Page;
  /** What the fields hold, valid or not, without defaults. */
  draft: Scenario;
  problems: Problems;
  /** The last valid draft, with defaults. Answers come from this, so a half-typed value leaves them standing. */
  scenario: Scenario;
}

export interface Notice {
  title: string;
  lines: string[];
}

const ruleSetNames = Object.keys(pages) as RuleSetName[];

/** One calculator's state. It knows no address and no storage, so that a page can hold many. */
export class Session {
  readonly state = signal<State | undefined>(undefined);
  readonly notice = signal<Notice | undefined>(undefined);
  readonly failure = signal<{ error: unknown; retry(): void } | undefined>(undefined);
  /** The rule set last asked for, so that the masthead has its final shape while the first one loads. */
  readonly asked = signal<RuleSetName | undefined>(undefined);
  /** Called after the user changes something, with the keys that changed. */
  onEdit: (keys: string[]) => void = () => {};

  readonly #left = new Map<RuleSetName, Scenario>();
  #latestOpening = 0;
  #isPageOutdated = false;

  /** The keys and values of a link to what is on screen. */
  get link(): Scenario {
    const state = this.state.value;
    return state ? { rules: state.rules, ...essentials(state.page.link, state.draft) } : {};
  }

  /** Opens a link with what is valid in it, and says what is not. */
  async open(link: Scenario, fallback: RuleSetName = defaultRuleSet): Promise<void> {
    const rulesKey = Object.keys(link).find((key) => nameKey(key) === "rules") ?? "rules";
    const { [rulesKey]: asked = fallback, ...rest } = link;
    const rules = ruleSetNames.find((name) => nameKey(name) === nameKey(asked));
    const unknown = rules ? [] : [`rules must be a rule set, not ${quoted(asked)}; ${suggestion(asked, ruleSetNames)}`];
    await this.#show(rules ?? fallback, rest, { title: "Part of this link was left out.", lines: unknown });
  }

  async switchTo(rules: RuleSetName): Promise<void> {
    const from = this.state.value;
    if (from) this.#left.set(from.rules, from.draft);
    const remembered = this.#left.get(rules) ?? {};
    const carried = (page: Page): Scenario => {
      if (!from || pages[from.rules].family !== pages[rules].family) return remembered;
      const isShared = (key: string): boolean => key in from.page.link.keys && key in page.link.keys;
      return Object.fromEntries([
        ...Object.entries(remembered).filter(([key]) => !isShared(key)),
        ...Object.entries(from.draft).filter(([key]) => isShared(key)),
      ]);
    };
    await this.#show(
      rules,
      remembered,
      { title: "Some values do not fit these rules and were reset.", lines: [] },
      carried,
    );
    this.onEdit(["rules"]);
  }

  /** Opens the rule set afresh, after its data has changed. */
  async reload(changes: Changes = {}): Promise<void> {
    const state = this.state.value;
    if (!state) return;
    this.#isPageOutdated = true;
    await this.#show(state.rules, withChanges(state.draft, changes), {
      title: "Some values do not fit this data and were reset.",
      lines: [],
    });
    this.onEdit(["rules"]);
  }

  readonly edit = (changes: Changes): void => {
    const state = this.state.value;
    if (!state) return;
    const { link } = state.page;
    const draft = withChanges(state.draft, changes);
    if (state.page.isFor?.(draft) === false) return void this.reload(changes);
    const problems = problemsIn(link, draft);
    const scenario = problems.size > 0 ? state.scenario : withDefaults(link, draft);
    this.state.value = { ...state, draft, problems, scenario };
    this.onEdit(Object.keys(changes));
  };

  /** @param linkFor For a link that depends on the page's keys; `link` then only says which data to load. */
  async #show(
    rules: RuleSetName,
    link: Scenario,
    notice: Notice,
    linkFor = (_: Page): Scenario => link,
  ): Promise<void> {
    const opening = ++this.#latestOpening;
    this.asked.value = rules;
    try {
      const current = this.state.value;
      const isOpen = current?.rules === rules && !this.#isPageOutdated && current.page.isFor?.(link) !== false;
      const page = isOpen ? current.page : await (await pages[rules].load()).openPage(link, rules);
      if (opening !== this.#latestOpening) return;
      const { scenario: draft, rejected } = admit(page.link, linkFor(page));
      const lines = [...notice.lines, ...rejected];
      this.#isPageOutdated = false;
      this.failure.value = undefined;
      this.notice.value = lines.length > 0 ? { ...notice, lines } : page.notice;
      this.state.value = { rules, page, draft, problems: new Map(), scenario: withDefaults(page.link, draft) };
    } catch (error) {
      this.failure.value = { error, retry: () => void this.#show(rules, link, notice, linkFor) };
    }
  }
}
