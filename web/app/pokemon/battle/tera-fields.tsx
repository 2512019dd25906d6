import type { JSX } from "preact";
import { teraTypes } from "../../../lib/pokemon/vocabulary.js";
import { Field, Select } from "../../controls/fields.js";
import { Toggle } from "../../controls/switches.js";
import { useScenario } from "../../session/use-scenario.js";
import type { SideProps } from "../../views/kit.js";

/** `teraType` is the type that a monster could take, and `tera` the one that it has taken. A link may give either. */

type Props = Pick<SideProps, "side" | "owner">;

function useTera(side: Props["side"]): {
  key: string;
  type: string;
  isOn: boolean;
  set(type?: string, isOn?: boolean): void;
} {
  const { text, edit } = useScenario();
  const [taken, chosen] = [`${side}.tera`, `${side}.teraType`];
  const key = text(taken) ? taken : chosen;
  return {
    key,
    type: text(key),
    isOn: key === taken,
    set: (type, isOn) => void edit({ [chosen]: type, [taken]: isOn ? type : undefined }),
  };
}

export function TeraTypeField({ side, owner }: Props): JSX.Element {
  const { key, type, isOn, set } = useTera(side);
  return (
    <Field name={key} label="Tera type" owner={owner}>
      {(control) => (
        <Select {...control} options={teraTypes.all} none="None" value={type} onPick={(slug) => set(slug, isOn)} />
      )}
    </Field>
  );
}

export function TeraSwitch({ side }: Pick<Props, "side">): JSX.Element | null {
  const { reads } = useScenario();
  const { key, type, isOn, set } = useTera(side);
  if (!type || !reads(key)) return null;
  return <Toggle name={`${side}.terastallized`} label="Terastallize" isOn={isOn} onChange={(on) => set(type, on)} />;
}
