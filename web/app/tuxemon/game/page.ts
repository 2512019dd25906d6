import { load } from "../../../lib/index.js";
import { gameLink } from "../../../link/tuxemon/game.js";
import type { Page } from "../../session/page.js";
import { activeData, dataNotice } from "../active-data.js";
import { creditOf } from "../credit.js";
import { gameKit } from "./kit.js";

export async function openPage(): Promise<Page> {
  const rules = await load("tuxemon", { data: await activeData() });
  const link = gameLink(rules);
  return {
    link,
    props: { kit: gameKit(link, rules.dex) },
    notice: dataNotice(),
    credit: creditOf(rules.dex),
    edition: rules.dex.data.mod ?? "Tuxemon",
  };
}
