/** Runs in the page, as `window.walker`: what a user could do there, and what they would see. */
export function installWalker() {
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const shown = (root, selector) => all(root, selector).filter((each) => each.checkVisibility() && !each.disabled);
  const textOf = (element) => element?.textContent.replace(/\s+/g, " ").trim();
  const tick = () => new Promise((resolve) => setTimeout(resolve));

  async function until(isDone) {
    const start = Date.now();
    do await tick();
    while (!isDone() && Date.now() - start < 60_000);
    if (!isDone()) throw new Error("The page did not settle");
  }

  /** A duel's answer is waited for. A whole roster's takes too long, and is compared only if both pages have it. */
  const isWaiting = (root) => Boolean(root.querySelector('.answer[aria-busy="true"]'));
  const isPartial = (root) => isRoster(root) && Boolean(root.querySelector(".progress"));
  const isRoster = (root) => Boolean(root.querySelector(".roster-answer"));
  const settled = (root) =>
    until(
      () =>
        root.querySelector(".view .card") &&
        !root.querySelector('.loading, [data-waiting], [data-behind="true"], .view[aria-busy="true"]') &&
        (!isWaiting(root) || isRoster(root)),
    );

  async function read(root) {
    await settled(root);
    const answer = root.querySelector(".answer")?.cloneNode(true);
    for (const mark of answer ? all(answer, ".stale, .conditions") : []) mark.remove();
    for (const figure of answer ? all(answer, "strong") : []) figure.before(" ");
    const shownIn = (control) => (control.matches("button") ? control.ariaPressed : control.value);
    const move = root.querySelector('.moves [aria-pressed="true"]');
    return {
      game: all(root, '.masthead :is(.menu-button > span, [aria-pressed="true"])').map(textOf).join(" "),
      view: all(root, '[aria-current="page"], .place-parts [aria-pressed="true"]').map(textOf).join(" "),
      answer: isWaiting(root) || isPartial(root) ? undefined : textOf(answer),
      figures: all(root, ".moves button, .monster-line, .copy-line p").map(textOf),
      fields: Object.fromEntries(
        all(root, ".view :is(input, select, .switch)[name]").map((each) => [each.name, shownIn(each)]),
      ),
      move: move && {
        name: move.querySelector(".move-name").firstChild.data,
        side: move.closest(".monster").dataset.tone,
      },
      stats: all(root, ".answer .stat-bars strong").map(textOf),
      isStale: Boolean(root.querySelector('.answer[data-stale="true"]')),
      showsProblem: shown(root, '.view [aria-invalid="true"]').length > 0 && shown(root, ".view .problem").length > 0,
      complaint: textOf(root.querySelector(".notice")),
    };
  }

  function enter(control, value, event) {
    control.focus();
    control.value = value;
    control.dispatchEvent(new Event(event, { bubbles: true }));
  }

  const typings = [
    "1",
    "2",
    "3",
    "5",
    "7",
    "10",
    "12",
    "15",
    "30",
    "31",
    "50",
    "80",
    "100",
    "252",
    "0",
    "",
    "999",
    "x",
    "1,5",
    "33%",
  ];
  /** These leave the page, or start long work. */
  const unwalked = /Copy|Download|Export|Import|Choose|Run|Start|Stop|Cancel|three turns|file/;

  /** Each takes a seeded `oneOf`, and says what it did, or nothing if the screen has no such control. */
  const actions = {
    async type(oneOf) {
      const box = oneOf(shown(document, 'main input[name]:not([role="combobox"])'));
      if (!box) return;
      const text = oneOf(typings);
      enter(box, text, "input");
      await tick();
      if (oneOf([true, false])) box.blur();
      return `type “${text}” in ${box.name}`;
    },
    select(oneOf) {
      const menu = oneOf(shown(document, "main select"));
      if (menu) enter(menu, oneOf([...menu.options]).value, "change");
      return menu && `select “${menu.value}” in ${menu.name || menu.ariaLabel}`;
    },
    async pick(oneOf, selector = "") {
      const box = oneOf(shown(document, `main [role="combobox"]${selector}`));
      if (!box) return;
      const was = box.value;
      enter(box, oneOf([..."abcdeglmnprstu"]), "input");
      await tick();
      const option = oneOf(all(box.parentElement, '[role="option"]'));
      const name = option?.firstChild.data;
      option?.click();
      await tick();
      box.blur();
      return `${name && name !== was ? "pick" : "keep"} ${box.name}: ${name}`;
    },
    species: (oneOf) => actions.pick(oneOf, ':is([name="a"], [name="b"])'),
    tap(oneOf) {
      if (textOf(document.querySelector('[aria-current="page"]')) === "Lab") return;
      const buttons = shown(document, "main :is(button, summary)").filter((each) => !unwalked.test(textOf(each)));
      // A group at a time, so that a long table does not take every tap.
      const group = oneOf([...new Set(buttons.map((each) => each.closest("table, fieldset") ?? each))]);
      const button = oneOf(buttons.filter((each) => group.contains(each)));
      button?.focus();
      button?.click();
      return button && `tap ${button.ariaLabel ?? textOf(button)}`;
    },
    view(oneOf) {
      const button = oneOf(shown(document, ".places button, .place-parts button"));
      button.focus();
      button.click();
      return `open ${textOf(button)}`;
    },
    async game(oneOf) {
      const control = oneOf(shown(document, '.masthead select, .editions [aria-pressed="false"]'));
      const before = history.state.index;
      if (control.matches("select")) {
        enter(control, oneOf([...control.options].filter(({ selected }) => !selected)).value, "change");
      } else control.click();
      await until(() => history.state.index !== before);
      return `switch to ${location.hash}`;
    },
    back: () => travel("Back", () => history.back()),
    undo: () => travel("Undo", () => document.querySelector(".masthead-actions button").click()),
  };

  async function travel(name, go) {
    if (history.state.index === 0) return;
    await new Promise((resolve) => {
      addEventListener("popstate", resolve, { once: true });
      go();
    });
    return name;
  }

  /** Opens the folds that hold the monsters and the conditions, so that all of their fields can be read. */
  async function unfold() {
    const isInput = (fold) => fold.matches(".monster > *") || /^(Conditions|Try any)/.test(textOf(fold));
    const folds = all(document, ".fold:not([open])").filter(isInput);
    for (const fold of folds) fold.open = true;
    await until(() => folds.every((fold) => !fold.isConnected || fold.querySelector(".stack")));
  }

  window.walker = {
    act(name, rolls) {
      const oneOf = (among) => among[Math.floor(rolls.pop() * among.length)];
      return actions[name](oneOf);
    },
    async look() {
      // Painting would take most of a step's time.
      document.documentElement.style.opacity = 0;
      await settled(document);
      await unfold();
      const screen = await read(document);
      // The rest of a long job would only slow the walk.
      document.querySelector('[data-state="running"] button')?.click();
      return { ...screen, address: location.hash, stored: JSON.stringify(localStorage) };
    },
    lookAtPage: () => read(document),
    /** A calculator that shares only code with any before it. */
    async lookAtNew(link) {
      const element = document.createElement("tux-calc");
      element.setAttribute("link", `${link}&full=true`);
      element.hidden = true;
      document.body.append(element);
      await element.start();
      try {
        return await read(element.shadowRoot);
      } finally {
        element.remove();
      }
    },
  };
}
