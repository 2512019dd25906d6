import type { JSX } from "preact";
import type { Dex } from "../../lib/tuxemon/dex.js";
import { splitList } from "../../link/scenario.js";
import { Field, InputField } from "../controls/fields.js";
import { Icon } from "../parts/icon.js";
import { Picker } from "../parts/picker.js";
import { useScenario } from "../session/use-scenario.js";

const mostFoes = 12;

/** Edits the link's `foes`, a list of species with their levels. */
export function FoeList({ dex }: { dex: Dex }): JSX.Element {
  const { text, set } = useScenario();
  const foes = splitList(text("foes")).map((foe) => {
    const [species = "", level = text("a.level")] = foe.split(":");
    return { species, level };
  });
  const written = (list: typeof foes): string => list.map(({ species, level }) => `${species}:${level}`).join();
  const save = (list: typeof foes): void => void set("foes", written(list));
  const changed = (index: number, part: Partial<(typeof foes)[number]>): string =>
    written(foes.map((foe, each) => (each === index ? { ...foe, ...part } : foe)));

  return (
    <>
      {foes.map(({ species, level }, index) => (
        <div key={index} class="foe">
          <Field name={`foes.${index}.species`} label={`Opponent ${index + 1}`}>
            {(control) => (
              <Picker
                {...control}
                options={dex.species.all}
                shown={dex.species.nameOf(species)}
                onPick={(slug) => set("foes", changed(index, { species: slug }))}
              />
            )}
          </Field>
          <InputField
            name={`foes.${index}.level`}
            label="Level"
            owner={`Opponent ${index + 1}`}
            cell={{ text: level, listWith: (typed) => changed(index, { level: typed }) }}
          />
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
