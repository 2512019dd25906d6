import type { Dataset } from "../../lib/tuxemon/dataset.js";
import type { Page } from "../session/page.js";
import { activeMod, dataNotice, isModKnown } from "./active-data.js";
import { ModBanner } from "./mod-banner.js";

/** What a page says of the data that it was opened with. It is opened afresh once another mod is in use. */
export function dataInUse({ mod }: Dataset): Pick<Page, "mod" | "Banner" | "notice" | "isFor" | "ownFigures"> {
  const { imported, own } = activeMod();
  return {
    mod,
    Banner: ModBanner,
    notice: dataNotice(),
    isFor: () => isModKnown() && activeMod().imported === imported,
    ownFigures: () => own && `your mod “${mod}”`,
  };
}
