import type { JSX } from "preact";
import type { Remark } from "../../lib/remarks.js";
import { Notes } from "../controls/panels.js";
import type { Kit } from "./kit.js";

interface Props {
  kit: Kit;
  notes: readonly string[];
  remarks?: readonly Remark[];
}

/** An answer's notes. One that a tap can remedy comes first, with that tap. */
export function AnswerNotes({ kit, notes, remarks }: Props): JSX.Element {
  const { remedy } = kit;
  const first = remarks?.find(({ code }) => code === remedy?.code);
  return <Notes notes={first ? [first.text, ...notes] : notes}>{first && remedy && <remedy.Action kit={kit} />}</Notes>;
}
