import { picked } from "../../link/scenario.js";
import { conditionsOf, conditionText } from "../../link/words.js";
import { useScenario, useSession } from "../session/use-scenario.js";

/** Lets what is copied stand alone: after its own sentences come all that changed its figures, the rules and the mod. */
export function useCaption(leftOut: readonly string[] = []): (...sentences: (string | false | undefined)[]) => string {
  const { rules, page, scenario } = useScenario();
  const { game, edition } = useSession().ruleSets[rules];
  const name = edition ? `${game} ${edition}` : page.edition;
  return (...sentences) =>
    [
      ...sentences,
      conditionsOf(
        page.link,
        picked(scenario, (key) => !leftOut.includes(key)),
      )
        .map(conditionText)
        .join("; "),
      `Rules: ${name}${page.mod ? `, with the mod “${page.mod}”` : ""}`,
    ]
      .flatMap((sentence) => (sentence ? `${sentence.replace(/\.$/, "")}.` : []))
      .join(" ");
}
