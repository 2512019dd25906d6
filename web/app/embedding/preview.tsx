import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatLink, type Scenario } from "../../link/scenario.js";
import { previewName } from "./preview-name.js";

export type Hosting = "open" | "withoutCors" | "unreachable";

async function askHost(): Promise<Hosting> {
  try {
    // No cache and no service worker answers this.
    const { ok, headers } = await fetch("embed.js", { method: "HEAD", cache: "no-store" });
    if (!ok) return "unreachable";
    return headers.has("Access-Control-Allow-Origin") ? "open" : "withoutCors";
  } catch {
    return "unreachable";
  }
}

/** How the site's server gives the embed to other pages. It asks again when the connection returns. */
export function useHosting(): Hosting | undefined {
  const [hosting, setHosting] = useState<Hosting>();
  useEffect(() => {
    const ask = (): void => void askHost().then(setHosting);
    ask();
    addEventListener("online", ask);
    return () => removeEventListener("online", ask);
  }, []);
  return hosting;
}

interface Props {
  link: Scenario;
  width: number | "100%";
  /** Absent for a card, which sets its own. */
  height?: number;
  onHeight(pixels: number): void;
}

/** The real iframe route, which sees nothing that is stored on this device. */
export function Preview({ link, width, height, onHeight }: Props): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const source = `embed.html${formatLink(link)}`;
  useEffect(() => {
    const sizes = new ResizeObserver(() => onHeight(frame.current?.offsetHeight ?? 0));
    if (frame.current) sizes.observe(frame.current);
    return () => sizes.disconnect();
  }, [source]);
  return <iframe key={source} ref={frame} name={previewName} src={source} title="Preview" {...{ width, height }} />;
}
