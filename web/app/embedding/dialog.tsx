import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { titleCase } from "../../lib/names.js";
import { withDefaults } from "../../link/format.js";
import type { Scenario } from "../../link/scenario.js";
import { CopyButton } from "../parts/copy-button.js";
import { Icon } from "../parts/icon.js";
import { useScenario, useSession } from "../session/use-scenario.js";
import { problemSentence } from "../session/words.js";
import "./dialog.css";
import { guideCardOf, guideLink } from "./guide-links.js";
import { Preview, useHosting } from "./preview.js";
import { type Snippet, snippetsFor } from "./snippets.js";

const cardWidth = 300;
/** Stands for a card's height until a preview has measured it. */
const usualHeight = 400;
const fullSize = { width: "100%", height: 640 } as const;
const cardOfView: Record<string, string> = {
  battle: "damage",
  stats: "stats",
  training: "caps",
  challenge: "plan",
  raid: "boss",
  duel: "versus",
  everyone: "matchups",
  ivs: "fits",
  league: "ranks",
  breakpoints: "breakpoints",
};
/** The cards that are offered only in some views, since the row of them all would not fit a phone. */
const viewsOffering: Record<string, readonly (string | undefined)[]> = {
  fits: ["ivs"],
  ranks: ["ivs", "league"],
  cost: ["stats"],
  breakpoints: ["breakpoints"],
  versus: ["battle", "duel"],
  matchups: ["duel", "league", "everyone"],
};
const themes = { host: "Host’s theme", light: "Light", dark: "Dark" };

function Code({ title, hint, code }: Snippet): JSX.Element {
  return (
    <div class="snippet">
      <h3>
        {title} <span class="hint">{hint}</span>
      </h3>
      <CopyButton label="Copy" text={() => code} />
      <textarea readOnly aria-label={title} value={code} onFocus={(event) => event.currentTarget.select()} />
    </div>
  );
}

interface ChoiceProps {
  label: string;
  names: Readonly<Record<string, string>>;
  value: string;
  onPick(value: string): void;
}

function Choice({ label, names, value, onPick }: ChoiceProps): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {Object.entries(names).map(([each, name]) => (
        <button key={each} type="button" aria-pressed={each === value} onClick={() => onPick(each)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

const Warning = ({ title, children }: { title: string; children: ComponentChildren }): JSX.Element => (
  <div class="notice" role="alert">
    <p>
      <strong>{title}</strong> {children}
    </p>
  </div>
);

function Choices(): JSX.Element {
  const { rules, scenario, whole, page } = useScenario();
  const { link: siteLink, ruleSets } = useSession();
  // The plan's card reads a challenge's keys and the boss's a raid's, and no other card does.
  const ownCards = Object.keys(ruleSets[rules].cards)
    .filter(
      (name) =>
        (name === "plan") === (scenario.view === "challenge") && (name === "boss") === (scenario.view === "raid"),
    )
    .filter((name) => viewsOffering[name]?.includes(scenario.view) ?? true);
  const guideLinks = new Map(
    ruleSets[rules].guideCards?.map((name) => [name, guideLink(name, { rules, scenario, siteLink })]),
  );
  const guideCards = [...guideLinks.keys()].filter((name) => guideLinks.get(name));
  // A page of the Guide holds no battle for the other cards to show.
  const cards = guideLinks.has(scenario.view ?? "") ? guideCards : [...ownCards, ...guideCards];
  const [picked, setPicked] = useState(cardOfView[scenario.view ?? ""] ?? guideCardOf(scenario));
  const [theme, setTheme] = useState("host");
  const [height, setHeight] = useState(usualHeight);
  const hosting = useHosting();

  const card = cards.find((name) => name === picked);
  // On a wiki, a species that is left out would become the page's title.
  const named: Scenario = { rules: "", ...(scenario.a && { a: scenario.a }), ...siteLink };
  const ofGuide = guideLinks.get(card ?? "");
  const link = {
    ...(ofGuide ?? named),
    ...(card ? { view: card } : { full: "true" }),
    ...(theme !== "host" && { theme }),
  };
  const size = card ? { width: cardWidth, height } : fullSize;
  const snippets = snippetsFor({ link, siteLink: ofGuide ?? siteLink, site: new URL("./", location.href), ...size });
  const own = page.ownFigures?.(page.link, withDefaults(page.link, whole));
  const kinds = Object.fromEntries([...cards, "full"].map((name) => [name, titleCase(name)]));
  return (
    <>
      {own && (
        <Warning title={`An embed cannot carry ${own}.`}>
          Readers get what the preview shows, without it.{" "}
          {page.mod && "To give them a mod, host a site made by “tuxcalc site --mod”."}
        </Warning>
      )}
      {hosting === "withoutCors" && (
        <Warning title="This site’s server sent no CORS header.">
          On another site only the iframe works, until the server sends “Access-Control-Allow-Origin: *”.
        </Warning>
      )}
      <div class="embed-choices">
        <Choice label="What to embed" names={kinds} value={card ?? "full"} onPick={setPicked} />
        <Choice label="Theme" names={themes} value={theme} onPick={setTheme} />
      </div>
      <div class="embed-body">
        <section class="embed-preview" aria-label="Preview">
          {hosting === "unreachable" ? (
            <p class="empty">No preview: the site’s server is out of reach. The code is right all the same.</p>
          ) : (
            hosting && (
              <Preview link={link} width={size.width} height={card ? undefined : size.height} onHeight={setHeight} />
            )
          )}
        </section>
        <div class="stack">
          {snippets.map((snippet) => (
            <Code key={snippet.title} {...snippet} />
          ))}
        </div>
      </div>
    </>
  );
}

export function EmbedDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { problems, page } = useScenario();
  const { revert } = useSession();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const [problem] = problems.values();
  return (
    <dialog ref={dialog} class="embed-dialog" aria-labelledby="embed-title" onClose={onClose}>
      <div class="embed-head">
        <h2 id="embed-title">Embed this scenario</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={() => dialog.current?.close()}>
          <Icon name="close" />
        </button>
      </div>
      {problem ? (
        <Warning title="This cannot be embedded yet.">
          {problemSentence(page.link, problem)}.{" "}
          <button type="button" class="link" onClick={revert}>
            Use the last valid value
          </button>
        </Warning>
      ) : (
        <Choices />
      )}
    </dialog>
  );
}
