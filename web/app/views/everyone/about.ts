import type { Scenario } from "../../../link/scenario.js";
import { useScenario } from "../../session/use-scenario.js";
import { useCaption } from "../caption.js";
import { mannerOf, playSentence } from "../duel/policy-field.js";
import type { Kit } from "../kit.js";
import type { RosterReport } from "./jobs.js";

/** What the figures of a roster are, in words for the screen and for exports. */

type About = Pick<RosterReport, "about">;

export const foesNoun = ({ about }: About): string => (about ? "sets" : "species");

/** Absent once every foe has been faced. */
export function partialSentence(report: RosterReport): string | undefined {
  const { rows, total } = report;
  return rows.length < total
    ? `Partial: only the first ${rows.length} of ${total} ${foesNoun(report)} so far.`
    : undefined;
}

export const roughSentence = ({ isRough }: RosterReport): string | undefined =>
  isRough ? "A first look: the duels that are unsure are not all sharpened yet." : undefined;

export const opponentsSentence = (kit: Kit, { about }: About): string =>
  about
    ? `Ranked by result and by ${about.basis}. ${about.source}`
    : `Each foe has ${kit.plainBuild}, and knows the ${kit.moveWord.toLowerCase()}s of its level.`;

export function playSentences(kit: Kit, scenario: Scenario): string[] {
  const theirs = mannerOf(kit, scenario["roster.policy"] ?? "");
  return [playSentence(kit, scenario, "a"), `Each foe plays ${theirs}`];
}

/** Gives an export's caption, with any further sentence about its rows. */
export function useRosterCaption(kit: Kit, report: RosterReport): (more?: string | false) => string {
  const { scenario } = useScenario();
  const caption = useCaption();
  return (more) => {
    const { level, name, moves } = kit.link.profile(scenario, "a");
    const [own, foes] = [
      `Lv ${level} ${name}`,
      `each ${report.about ? `set of ${report.about.title}` : "species"} at level ${report.level}`,
    ];
    const subjects = {
      duels: [`Duels of your ${own} against ${foes}`, ...playSentences(kit, scenario)],
      attack: [`Your ${own}, with ${moves.join(", ") || "nothing"}, attacks ${foes}`],
      defence: [`Your ${own} is attacked by ${foes}`],
    };
    return caption(
      partialSentence(report) ?? roughSentence(report),
      ...subjects[report.kind],
      opponentsSentence(kit, report),
      more,
    );
  };
}
