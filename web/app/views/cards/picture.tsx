import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { filled } from "./addresses.js";
import type { Reference } from "./sheet.js";

interface Props {
  /** The host's pattern. */
  sprites?: string;
  of?: Reference;
  /** Stands in for a picture that the host lacks. */
  children?: ComponentChildren;
}

export function Picture({ sprites, of, children }: Props): ComponentChildren {
  const address = of && sprites && filled(sprites, of);
  const [missing, setMissing] = useState<string>();
  return address && address !== missing ? <img src={address} alt="" onError={() => setMissing(address)} /> : children;
}
