import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatsOf } from "../../../lib/pokemon/formats/list.js";
import type { PokemonFormat } from "../../../lib/pokemon/types.js";
import { generations } from "../../../lib/pokemon/vocabulary.js";
import { parseLink } from "../../../link/scenario.js";
import { useScenario, useSession } from "../../session/use-scenario.js";
import { withChoosing } from "./downloads.js";
import { example } from "./example.js";

const formats = generations.flatMap(formatsOf);

/** Singles go by their generation, as they did before there were formats. */
const idOf = ({ doubles, slug, generation }: PokemonFormat): string => (doubles ? slug : String(generation));

const shortName = ({ doubles, name }: PokemonFormat): string => name.replace(doubles ? /^\S+ / : / Singles$/, "");

/** The links of pages that were opened with no key at all. One that spells out the defaults means them. */
export const openedBare = new WeakSet<object>();

/** A bare address opens on the example, so any other scenario that comes to only defaults keeps a key. */
function useExample(isOnSite: () => boolean): void {
  const { amend } = useSession();
  const { whole, page } = useScenario();
  const isBare = Object.keys(whole).length === 0;
  useLayoutEffect(() => {
    const wantsExample = openedBare.delete(page.link);
    if (isBare && isOnSite()) amend(wantsExample ? parseLink(example) : { format: "gen9-singles" });
  }, [isBare, page]);
}

export function FormatPicker(): JSX.Element {
  const session = useSession();
  const { text } = useScenario();
  const menu = useRef<HTMLSelectElement>(null);
  // An embed stands in a shadow root, and shows only what its attributes say.
  useExample(() => menu.current?.getRootNode() === document);
  const own = formats.filter(({ generation }) => String(generation) === text("generation"));
  const shown = own.find(({ slug }) => slug === text("format")) ?? (own[0] as PokemonFormat);
  function pick(id: string): void {
    const format = formats.find((each) => idOf(each) === id) as PokemonFormat;
    void withChoosing(session, ({ chooseFormat }) => chooseFormat(session, format));
  }
  return (
    <span class="menu-button">
      <span aria-hidden="true">{shortName(shown)}</span>
      <select
        ref={menu}
        aria-label="Generation"
        title="Generation and format"
        value={idOf(shown)}
        onChange={({ currentTarget }) => pick(currentTarget.value)}
      >
        {[true, false].map((isDoubles) => (
          <optgroup key={isDoubles} label={isDoubles ? "Doubles" : "Singles"}>
            {formats
              .filter(({ doubles }) => doubles === isDoubles)
              .map((format) => (
                <option key={format.slug} value={idOf(format)}>
                  {format.name}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </span>
  );
}
