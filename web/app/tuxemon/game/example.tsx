// For the build, which writes the opening example's answer into index.html.
import type { JSX } from "preact";
import { load } from "../../../lib/registry.js";
import { attacksOf } from "../../../link/exchange.js";
import { gameLink } from "../../../link/tuxemon/game.js";
import { AttackAnswer, titleOf } from "../../views/battle/answer.js";

const link = gameLink(await load("tuxemon", { lazy: true }));

/** Takes the room of one of the page's buttons. */
const Blank = (): JSX.Element => <button type="button">{"\u00a0"}</button>;

/** The answer where the page will put it, under the empty outline of the masthead. */
export function examplePage(): JSX.Element {
  const attacks = attacksOf(link, link.defaults, "a");
  if (!attacks.chosen) throw new Error("The opening example has no answer");
  const { result } = attacks.chosen;
  return (
    <div id="example" class="calculator">
      <div class="masthead outline">
        <div class="segments editions">
          <Blank />
        </div>
      </div>
      <div class="places outline">
        <Blank />
      </div>
      <div class="view">
        <div class="segments place-parts outline">
          <Blank />
        </div>
        <div class="layout">
          <div class="card answer">
            <AttackAnswer kit={{}} result={result} title={titleOf(link, link.defaults, attacks, result)} />
          </div>
          <div class="layout-notes" />
        </div>
      </div>
    </div>
  );
}
