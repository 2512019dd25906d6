import type { JSX } from "preact";
import type { GameLink } from "../../../link/tuxemon/game.js";
import { useSession } from "../../session/use-scenario.js";
import type { Entrant } from "../challenge/entering.js";

/** Takes a team, or else You, to the Trainers view. If a download fails, that view says so. */
export function TryTrainer({ link, team }: { link: GameLink; team?: readonly Entrant[] }): JSX.Element {
  const { edit } = useSession();
  const go = (): unknown =>
    import("../challenge/entering.js").then(
      ({ entering }) => edit((whole) => entering(link, whole, team)),
      () => edit({ view: "challenge" }),
    );
  return (
    <button type="button" class="quiet start" onClick={go}>
      Try it against a real trainer
    </button>
  );
}
