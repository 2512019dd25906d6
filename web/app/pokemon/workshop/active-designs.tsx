import type { LightPokemonRules } from "../../../lib/pokemon/types.js";
import { problemInWords } from "../../../lib/pokemon/workshop/columns.js";
import { type Fitted, fit } from "../../../lib/pokemon/workshop/fit.js";
import { designsOf, type Unread, WorkshopStore } from "../../../storage/workshop.js";
import type { Notice } from "../../session/page.js";
import { storagePrefix, type WithDesigns, workshopCode } from "./presence.js";
import { ownFigures, SharingNote } from "./sharing-note.js";

/** One for the page, like the storage behind it. */
export const workshop = new WorkshopStore(storagePrefix, () => localStorage);

const openedWith = new WeakMap<LightPokemonRules, string>();

/** Changes whenever a design does. */
export const signature = (): string => [...workshop.texts.all().values()].join("\n");

export const isCurrent = (rules: LightPokemonRules): boolean => (openedWith.get(rules) ?? "") === signature();
workshopCode.isCurrent = isCurrent;

export const whyUnread = ({ isNewer }: Unread): string =>
  isNewer ? "An entry is from a newer version of Tuxcalc" : "An entry is damaged";

function noticeOf({ setAside }: Fitted, unread: readonly Unread[]): Notice | undefined {
  const lines = [
    ...setAside.map((entry) => `${entry.design.name}: ${problemInWords(entry.kind, entry)}`),
    ...new Set(unread.map(whyUnread)),
  ];
  return lines.length > 0 ? { title: "Part of your workshop is set aside here. Nothing is lost.", lines } : undefined;
}

export function applyDesigns(plain: LightPokemonRules): WithDesigns {
  const { kept, unread } = workshop.contents();
  const fitted = fit(plain, designsOf(kept));
  const rules = plain.withCustom(fitted.custom);
  openedWith.set(rules, signature());
  return { rules, custom: fitted.custom, notice: noticeOf(fitted, unread), Banner: SharingNote, ownFigures };
}
