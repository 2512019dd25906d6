import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { isOn } from "../../link/keys.js";
import { clearing } from "../../link/scenario.js";
import { styledWith } from "../parts/styled.js";
import { useScenario } from "../session/use-scenario.js";
import css from "./switches.css?inline";

interface ToggleProps {
  name?: string;
  label: string;
  isOn?: boolean;
  onChange(isOn: boolean): void;
}

export const Toggle: FunctionComponent<ToggleProps> = styledWith(css)(
  ({ name, label, isOn = false, onChange }: ToggleProps) => (
    <button type="button" class="switch" name={name} aria-pressed={isOn} onClick={() => onChange(!isOn)}>
      {label}
    </button>
  ),
);

export interface Switch {
  /** The link key. */
  name: string;
  label: string;
  /** The keys that cannot go with it. */
  clears?: readonly string[];
}

interface Props {
  label: string;
  /** Whether the label is seen as well as heard. */
  isTitled?: boolean;
  switches: readonly Switch[];
  children?: ComponentChildren;
}

/** A row of link keys that are each on or off. */
export function Switches({ label, isTitled, switches, children }: Props): JSX.Element {
  const { scenario, reads, edit } = useScenario();
  const set = ({ name, clears = [] }: Switch, on: boolean): void =>
    edit((whole) => (on ? { ...clearing(whole, ...clears), [name]: "true" } : { [name]: undefined }));
  return (
    <fieldset class="switches" aria-label={isTitled ? undefined : label}>
      {isTitled && <legend>{label}</legend>}
      {switches
        .filter(({ name }) => reads(name))
        .map((each) => (
          <Toggle
            key={each.name}
            name={each.name}
            label={each.label}
            isOn={isOn(scenario, each.name)}
            onChange={(on) => set(each, on)}
          />
        ))}
      {children}
    </fieldset>
  );
}
