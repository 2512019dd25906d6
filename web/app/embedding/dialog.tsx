import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { titleCase } from "../../lib/names.js";
import { formatLink, type Scenario } from "../../link/scenario.js";
import { CopyButton } from "../parts/copy-button.js";
import { Icon } from "../parts/icon.js";
import { useScenario, useSession } from "../session/use-scenario.js";
import "./dialog.css";
import { type Snippet, snippetsFor } from "./snippets.js";

const cardWidth = 300;
const fullSize = { width: "100%", height: 720 } as const;
const cardOfView: Record<string, string> = { battle: "damage", stats: "stats", training: "caps" };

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

/** The real iframe route, which sets its own height. */
function Preview({
  link,
  isCard,
  onHeight,
}: {
  link: Scenario;
  isCard: boolean;
  onHeight(px: number): void;
}): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const theme = document.documentElement.dataset.theme;
  const source = `embed.html${formatLink(theme ? { ...link, theme } : link)}`;
  useEffect(() => {
    const sizes = new ResizeObserver(() => onHeight(frame.current?.offsetHeight ?? 0));
    if (frame.current) sizes.observe(frame.current);
    return () => sizes.disconnect();
  }, [source]);
  return (
    <section class="embed-preview" aria-label="Preview">
      <iframe key={source} ref={frame} src={source} title="Preview" width={isCard ? cardWidth : "100%"} />
    </section>
  );
}

export function EmbedDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { rules, scenario } = useScenario();
  const { link: siteLink, ruleSets } = useSession();
  const dialog = useRef<HTMLDialogElement>(null);
  const cards = Object.keys(ruleSets[rules].cards);
  const [picked, setPicked] = useState(cardOfView[scenario.view ?? ""]);
  const [height, setHeight] = useState(0);
  useEffect(() => dialog.current?.showModal(), []);

  const card = cards.find((name) => name === picked);
  // On a wiki, a species that is left out would become the page's title.
  const named: Scenario = { rules: "", ...(scenario.a && { a: scenario.a }), ...siteLink };
  const link = card ? { ...named, view: card } : { ...named, full: "true" };
  const site = new URL("./", location.href);
  const snippets = snippetsFor({ link, siteLink, site, ...(card ? { width: cardWidth, height } : fullSize) });
  return (
    <dialog ref={dialog} class="embed-dialog" aria-labelledby="embed-title" onClose={onClose}>
      <div class="embed-head">
        <h2 id="embed-title">Embed this scenario</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={() => dialog.current?.close()}>
          <Icon name="close" />
        </button>
      </div>
      <fieldset class="segments" aria-label="What to embed">
        {[...cards, undefined].map((name) => (
          <button key={name} type="button" aria-pressed={name === card} onClick={() => setPicked(name)}>
            {titleCase(name ?? "full")}
          </button>
        ))}
      </fieldset>
      <div class="embed-body">
        <Preview link={link} isCard={card !== undefined} onHeight={setHeight} />
        <div class="stack">
          {snippets.map((snippet) => (
            <Code key={snippet.title} {...snippet} />
          ))}
        </div>
      </div>
    </dialog>
  );
}
