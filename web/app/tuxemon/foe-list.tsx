import type { JSX } from "preact";
import type { Dex } from "../../lib/tuxemon/dex.js";
import { splitList } from "../../link/scenario.js";
import { Field, ProblemText } from "../controls/fields.js";
import { Icon } from "../parts/icon.js";
import { Picker } from "../parts/picker.js";
import { useScenario } from "../session/use-scenario.js";

const mostFoes = 12;

/** Edits the link's `foes`, a list of species with their levels. */
export function FoeList({ dex }: { dex: Dex }): JSX.Element {
  const { text, edit, problems } = useScenario();
  const foes = splitList(text("foes")).map((foe) => {
    const [species = "", level = text("a.level")] = foe.split(":");
    return { species, level };
  });
  const save = (list: typeof foes): void =>
    edit({ foes: list.map(({ species, level }) => `${species}:${level}`).join() });
  const change = (index: number, part: Partial<(typeof foes)[number]>): void =>
    save(foes.map((foe, each) => (each === index ? { ...foe, ...part } : foe)));

  return (
    <>
      {foes.map(({ species, level }, index) => (
        <div key={index} class="foe">
          <Field name="" label={`Opponent ${index + 1}`}>
            {(control) => (
              <Picker
                {...control}
                options={dex.species.all}
                shown={dex.species.nameOf(species)}
                onPick={(slug) => change(index, { species: slug })}
              />
            )}
          </Field>
          <Field name="" label="Level" owner={`Opponent ${index + 1}`}>
            {(control) => (
              <input
                {...control}
                type="text"
                inputMode="numeric"
                value={level}
                onInput={(event) => change(index, { level: event.currentTarget.value.replace(/[,:]/g, "") })}
              />
            )}
          </Field>
          <button
            type="button"
            class="quiet"
            aria-label={`Remove opponent ${index + 1}`}
            disabled={foes.length === 1}
            onClick={() => save(foes.filter((_, each) => each !== index))}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
      <ProblemText label="An opponent’s level" problem={problems.get("foes")} />
      <button
        type="button"
        class="quiet start"
        disabled={foes.length >= mostFoes}
        onClick={() => save([...foes, ...foes.slice(-1)])}
      >
        <Icon name="add" />
        Add an opponent
      </button>
    </>
  );
}
