import { batch, signal } from "@preact/signals";
import type { RuleSetName } from "../../lib/index.js";
import { InputError } from "../../lib/input-error.js";
import { nameKey } from "../../lib/names.js";
import type { Remark } from "../../lib/remarks.js";
import { oneOf, parse } from "../../lib/schema.js";
import { admit } from "../../link/admit.js";
import { essentials, keyOfField, seenByView, withDefaults } from "../../link/format.js";
import { isListKey } from "../../link/list.js";
import { mended } from "../../link/mend.js";
import { isMemberKey } from "../../link/monster.js";
import { type Changes, picked, type Scenario, withChanges } from "../../link/scenario.js";
import { carried } from "../../link/switching.js";
import { type Draft, type Revised, settled, withEdit, withField } from "./draft.js";
import { type Entry, History, type Reversible } from "./history.js";
import { type Notice, type Page, type RuleSet, type View, viewNamed } from "./page.js";
import { Trail } from "./trail.js";
import { mendSentence, problemSentence } from "./words.js";

export interface State extends Draft {
  rules: RuleSetName;
  page: Page;
  view: View;
  /** What the view reads of `whole`, and defaults for the rest. It keeps its identity while those keys do not change. */
  scenario: Scenario;
}

/** Changes, or a function that makes them from the whole scenario. */
export type Edit = Changes | ((whole: Scenario) => Changes);

const valueIn = (link: Scenario, name: string): string | undefined =>
  Object.entries(link).find(([key]) => nameKey(key) === name)?.[1];

const isSame = (a: Scenario, b: Scenario): boolean => JSON.stringify(a) === JSON.stringify(b);

/** One calculator's state. It knows no address and no storage, so that a page can hold many. */
export class Session {
  readonly state = signal<State | undefined>(undefined);
  /** Falls behind `state` for the frame of a keystroke, and of the first answer. */
  readonly trail = new Trail(this.state);
  /** What was left out of a link, or is amiss with the data. */
  readonly notice = signal<Notice | undefined>(undefined);
  /** What the last step changed beyond what was asked, or did to the device's storage. */
  readonly news = signal<readonly string[]>([]);
  readonly failure = signal<{ error: unknown; link: Scenario; retry(): void } | undefined>(undefined);
  /** What was last asked for, so that the page has its final shape while that loads. */
  readonly asked = signal<{ rules: RuleSetName; view: View } | undefined>(undefined);
  /** Whether what is on screen is about to give way to other rules or data. */
  readonly isLoading = signal(false);
  readonly history = new History((entry) => this.#openEntry(entry));
  /** False while an embed is far from the screen, when it runs no jobs. */
  readonly isNear = signal(true);
  /** What views keep while they are out of sight. */
  readonly memory = new Map<string, unknown>();
  /** Called after the user changes something, with the keys that changed. */
  onEdit: (keys: string[]) => void = () => {};
  /** Called with each page that has loaded, before it is shown. */
  onPage: (page: Page) => unknown = () => {};
  /**
   * Runs all work that checks a scenario, with the field if it is a keystroke's. It may be broken off in a check and
   * run again later, and then gives a promise.
   */
  attempt: (work: () => void, field?: string) => Promise<void> | undefined = (work) => void work();

  /** The scenario in which each rule set, and the list in which each view, was left. */
  readonly #left = new Map<string, Scenario>();
  /** A spell of typing in one field is one step, and each keystroke applies to the scenario from before it. */
  #typing?: { field: string; from: Scenario; hasStep?: boolean };
  #latestOpening = 0;

  /** @param ruleSets The first is the default. */
  constructor(readonly ruleSets: Readonly<Record<RuleSetName, RuleSet>>) {}

  /** The keys and values of a link to what is on screen. */
  get link(): Scenario {
    const state = this.state.value;
    return state ? { rules: state.rules, ...picked(state.whole, (key) => !isMemberKey(key)) } : {};
  }

  /** Opens a link with what is valid in it, and says what is not. */
  open(link: Scenario): Promise<void> {
    return this.#openEntry({ link });
  }

  readonly edit = (edit: Edit): void => void this.attempt(() => this.#edit(edit));

  /** Writes what a view opens on into the step that opened it, so that Back passes over both. */
  readonly amend = (changes: Changes): void =>
    void this.attempt(() => {
      const state = this.state.value;
      if (!state) return;
      this.#show(state.rules, state.page, settled(withEdit(state.page.link, state, changes).whole));
      // A link with a mistake stays in the address.
      if (this.notice.value === state.page.notice || !this.notice.value) this.history.replace(this.#step());
    });

  /** Sets one field, whose value waits beside its message if it does not fit. */
  readonly set = (field: string, value: string | undefined | Remark, isTyped = false): Promise<void> | undefined =>
    this.attempt(() => this.#set(field, value, isTyped), isTyped ? field : undefined);

  #edit(edit: Edit): void {
    const state = this.state.value;
    if (!state) return;
    const changes = this.#withOwnList(state, typeof edit === "function" ? edit(state.whole) : edit);
    if (state.page.isFor?.(withChanges(state.whole, changes)) === false) return void this.reload(changes);
    this.#stopTyping();
    this.#revise(state, withEdit(state.page.link, state, changes));
  }

  #set(field: string, value: string | undefined | Remark, isTyped: boolean): void {
    const state = this.state.value;
    if (!state) return;
    const key = keyOfField(field);
    if (!isTyped) this.#stopTyping();
    else if (this.#typing?.field !== key) this.#typing = { field: key, from: state.whole };
    if (isTyped) this.trail.hold();
    const from = { ...state, whole: this.#typing?.from ?? state.whole };
    this.#revise(state, withField(state.page.link, from, typeof value === "object" ? field : key, value));
  }

  readonly endTyping = (): void => void this.attempt(() => this.#stopTyping());

  #stopTyping(): void {
    this.#typing = undefined;
    this.trail.catchUp();
  }

  /** Puts each field that waits back to its value in the scenario. */
  readonly revert = (): void => {
    const state = this.state.value;
    if (state) this.state.value = { ...state, ...settled(state.whole) };
  };

  /** Makes a change to the device's storage a step of the history, and says what it was. */
  readonly record = (text: string, change: Reversible): void => {
    this.#stopTyping();
    this.history.push(this.#step(), change);
    this.news.value = [text];
  };

  async switchTo(rules: RuleSetName): Promise<void> {
    const from = this.state.value;
    const left = this.#left.get(rules) ?? {};
    if (!from || this.ruleSets[from.rules].family !== this.ruleSets[rules].family) {
      return this.#refit(rules, left, () => left);
    }
    const { views } = this.ruleSets[rules];
    const view = views.find(({ id }) => id === from.view.id) ?? views.find(({ place }) => place === from.view.place);
    return this.#refit(rules, withChanges(left, { view: view?.id }), (page, { page: old, whole } = from) =>
      withChanges(carried(old.link, whole, page.link, left), { view: view?.id }),
    );
  }

  /** Opens the rule set afresh, after its data has changed. Without `changes` that is no step of its own. */
  async reload(changes?: Changes, isStep = changes !== undefined): Promise<void> {
    const state = this.state.value;
    if (!state) return;
    const link = withChanges(state.whole, changes ?? {});
    await this.#refit(state.rules, link, () => link, isStep);
  }

  /** A view that is left takes its search and order with it, and has them again on return. */
  #withOwnList({ rules, whole, view }: State, changes: Changes): Changes {
    const next = "view" in changes ? viewNamed(this.ruleSets[rules], changes.view) : view;
    if (next === view) return changes;
    const list = picked(whole, isListKey);
    this.#left.set(`${rules} ${view.id}`, list);
    const cleared = Object.fromEntries(Object.keys(list).map((key) => [key, undefined]));
    return { ...cleared, ...this.#left.get(`${rules} ${next.id}`), ...changes };
  }

  #step(): Omit<Entry, "index"> {
    return { link: this.link, members: picked(this.state.value?.whole ?? {}, isMemberKey) };
  }

  #revise({ rules, page, whole }: State, { mends, ...draft }: Revised): void {
    const changed = Object.keys({ ...whole, ...draft.whole }).filter((key) => whole[key] !== draft.whole[key]);
    batch(() => {
      this.#show(rules, page, draft);
      const news = mends.map((mend) => mendSentence(page.link, page.link, mend));
      if (news.length + this.news.value.length > 0) this.news.value = news;
      if (changed.length === 0) return;
      if (this.#typing?.hasStep) this.history.replace(this.#step());
      else this.history.push(this.#step());
      if (this.#typing) this.#typing.hasStep = true;
    });
    if (changed.length > 0) this.onEdit(changed.filter((key) => !isMemberKey(key)));
  }

  #show(rules: RuleSetName, page: Page, draft: Draft): void {
    const last = this.state.value;
    const seen = withDefaults(page.link, seenByView(page.link, draft.whole));
    const scenario = last?.page === page && isSame(last.scenario, seen) ? last.scenario : seen;
    const view = viewNamed(this.ruleSets[rules], seen.view);
    if (last?.page === page) page.onChange?.(last.whole, draft.whole);
    this.#left.set(rules, draft.whole);
    this.state.value = { rules, page, view, scenario, ...draft };
    const asked = this.asked.value;
    if (asked?.rules !== rules || asked.view !== view) this.asked.value = { rules, view };
  }

  /** Fetches a page and its view side by side, then hands it to `show` unless something newer was asked for. */
  async #load(rules: RuleSetName, link: Scenario, kept: Page | undefined, show: (page: Page) => void): Promise<void> {
    const opening = ++this.#latestOpening;
    const ruleSet = this.ruleSets[rules];
    const view = viewNamed(ruleSet, nameKey(valueIn(link, "view") ?? ""));
    this.#stopTyping();
    this.isLoading.value = !kept;
    if (!this.state.value) this.asked.value = { rules, view };
    try {
      const page = kept ?? (await Promise.all([ruleSet.open(link, rules), this.fetchView(view)]))[0];
      if (!kept) await this.onPage(page);
      await this.attempt(() =>
        batch(() => {
          if (opening !== this.#latestOpening) return;
          if (this.state.value) this.trail.catchUp();
          else this.trail.hold();
          show(page);
          this.failure.value = undefined;
          this.isLoading.value = false;
        }),
      );
    } catch (error) {
      if (opening !== this.#latestOpening) return;
      // The last rule set's figures must not stand under this one's name.
      this.state.value = undefined;
      this.trail.catchUp();
      this.isLoading.value = false;
      this.asked.value = { rules, view };
      this.failure.value = { error, link: { ...link, rules }, retry: () => void this.open({ ...link, rules }) };
      throw error;
    }
  }

  /** A view that fails to arrive says so itself. An embed's card has no use for it. */
  fetchView: (view: View) => unknown = (view) => view.Component.fetch().catch(() => {});

  async #openEntry({ link: given, members }: Omit<Entry, "index">): Promise<void> {
    const names = Object.keys(this.ruleSets) as RuleSetName[];
    const link = picked(given, (key) => nameKey(key) !== "rules");
    const unknown: string[] = [];
    let rules = names[0] as RuleSetName;
    try {
      rules = parse(oneOf(names), valueIn(given, "rules") ?? rules);
    } catch (error) {
      if (error instanceof InputError) unknown.push(`The game ${error.problem}`);
    }
    const last = this.state.value;
    const kept = last?.rules === rules && last.page.isFor?.(link) !== false ? last.page : undefined;
    await this.#load(rules, link, kept, (page) => {
      const { scenario, rejected } = admit(page.link, link);
      const lines = [...unknown, ...rejected.map((problem) => problemSentence(page.link, problem))];
      this.notice.value = lines.length > 0 ? { title: "Part of this link was left out.", lines } : page.notice;
      this.news.value = [];
      this.#show(rules, page, settled(essentials(page.link, { ...scenario, ...members })));
      // A link with a mistake stays in the address, for its author to mend.
      if (lines.length === 0) this.history.replace(this.#step());
    }).catch(() => {});
  }

  /** Opens other rules or data with as much of the scenario as fits them. `link` only says which data to load. */
  async #refit(
    rules: RuleSetName,
    link: Scenario,
    scenarioFor: (page: Page, from?: State) => Scenario,
    isStep = true,
  ): Promise<void> {
    const before = this.link;
    try {
      await this.#load(rules, link, undefined, (page) => {
        const from = this.state.value;
        const { scenario, mends } = mended(page.link, scenarioFor(page, from), { keepsNearest: true });
        // A monster that had to change is no longer the team's.
        this.#show(rules, page, settled(mends.length > 0 ? picked(scenario, (key) => !isMemberKey(key)) : scenario));
        this.notice.value = page.notice;
        const lines = mends.map((mend) => mendSentence(page.link, (from?.page ?? page).link, mend, page.edition));
        this.news.value = isStep ? lines : [...this.news.value, ...lines];
        this.history[isStep ? "push" : "replace"](this.#step());
      });
    } catch {
      if (isStep) this.history.push({ link: { rules, ...picked(link, (key) => !isMemberKey(key)) } });
    }
    if (!isSame(before, this.link)) this.onEdit(["rules"]);
  }
}
