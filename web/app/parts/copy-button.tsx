import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon, type IconName } from "./icon.js";

interface Props {
  label: string;
  text(): string;
  done?: string;
  icon?: IconName;
  /** Tried first; resolves to whether it made copying needless. */
  instead?(): Promise<boolean>;
}

export function CopyButton({ label, text, done = "Copied", icon = "copy", instead }: Props): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), 2000) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy(): Promise<void> {
    if (await instead?.()) return;
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
    } catch {
      // Plain HTTP has no clipboard, and a frame may be denied it.
      prompt("Copy this:", text());
    }
  }

  return (
    <button type="button" class="quiet" onClick={copy}>
      <Icon name={isCopied ? "done" : icon} />
      <span aria-live="polite">{isCopied ? done : label}</span>
    </button>
  );
}

/** An answer as one line, to paste into chat. */
export function CopyLine({ text }: { text: string }): JSX.Element {
  return (
    <div class="copy-line">
      <p>{text}</p>
      <CopyButton label="Copy" text={() => text} />
    </div>
  );
}
