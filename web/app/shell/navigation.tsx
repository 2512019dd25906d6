import type { JSX } from "preact";
import type { RuleSetName } from "../../lib/index.js";
import { Icon } from "../parts/icon.js";
import { MenuButton } from "../parts/menu-button.js";
import { type Place, places, type View } from "../session/page.js";
import { useSession } from "../session/use-scenario.js";

/** The game, then its edition. They are known from the manifests, and so stand while the first rule set loads. */
export function GamePicker({ rules }: { rules: RuleSetName }): JSX.Element {
  const session = useSession();
  const all = Object.entries(session.ruleSets).map(([id, ruleSet]) => ({ ...ruleSet, id: id as RuleSetName }));
  const { game } = session.ruleSets[rules];
  const games = [...new Set(all.map((each) => each.game))].map((name) => ({ slug: name, name }));
  const editions = all.filter((each) => each.game === game && each.edition);
  session.memory.set(game, rules);
  function pick(name: string): void {
    const last = session.memory.get(name) ?? all.find((each) => each.game === name)?.id;
    void session.switchTo(last as RuleSetName);
  }
  return (
    <>
      <MenuButton label="Game" options={games} value={game} onPick={pick} />
      {editions.length > 0 && (
        <fieldset class="segments editions" aria-label="Rules">
          {editions.map(({ id, edition }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === rules}
              onClick={() => id !== rules && session.switchTo(id)}
            >
              {edition}
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}

interface Props {
  rules: RuleSetName;
  view: View;
}

/** A place opens on the part of it that was last in sight. */
export function Places({ rules, view }: Props): JSX.Element {
  const { ruleSets, memory, edit } = useSession();
  const firstIn = (place: Place): string | undefined => ruleSets[rules].views.find((each) => each.place === place)?.id;
  if (!view.subject) memory.set(`${rules} ${view.place}`, view.id);
  const open = (place: Place): void => edit({ view: (memory.get(`${rules} ${place}`) as string) ?? firstIn(place) });
  return (
    <>
      {places.filter(firstIn).map((place) => (
        <button key={place} type="button" aria-current={place === view.place && "page"} onClick={() => open(place)}>
          <Icon name={place} />
          {place}
        </button>
      ))}
    </>
  );
}

export function PlaceParts({ rules, view }: Props): JSX.Element | null {
  const { ruleSets, edit } = useSession();
  const parts = ruleSets[rules].views.filter(({ place, subject }) => place === view.place && !subject);
  if (parts.length < 2) return null;
  return (
    <fieldset class="segments place-parts" aria-label={`Parts of ${view.place}`}>
      {parts.map(({ id, label }) => (
        <button key={id} type="button" aria-pressed={id === view.id} onClick={() => edit({ view: id })}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}
