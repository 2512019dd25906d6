import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { readGroup } from "../../link/keys.js";
import { clearing, type Scenario } from "../../link/scenario.js";
import { styledWith } from "../parts/styled.js";
import { useScenario } from "../session/use-scenario.js";
import { ProblemText } from "./fields.js";
import css from "./switches.css?inline";

interface ToggleProps {
  label: string;
  isOn?: boolean;
  onChange(isOn: boolean): void;
}

export const Toggle: FunctionComponent<ToggleProps> = styledWith(css)(
  ({ label, isOn = false, onChange }: ToggleProps) => (
    <button type="button" class="switch" aria-pressed={isOn} onClick={() => onChange(!isOn)}>
      {label}
    </button>
  ),
);

export const isOn = (scenario: Scenario, key: string): boolean =>
  readGroup({ value: scenario[key] ?? "false" }, "", { value: "flag" }).value === true;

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
  const { draft, problems, edit } = useScenario();
  const set = ({ name, clears = [] }: Switch, on: boolean): void =>
    edit(on ? { ...clearing(draft, ...clears), [name]: "true" } : { [name]: undefined });
  return (
    <fieldset class="switches" aria-label={isTitled ? undefined : label}>
      {isTitled && <legend>{label}</legend>}
      {switches.map((each) => (
        <Toggle key={each.name} label={each.label} isOn={isOn(draft, each.name)} onChange={(on) => set(each, on)} />
      ))}
      {children}
      {switches.map((each) => (
        <ProblemText key={each.name} label={each.label} problem={problems.get(each.name)} />
      ))}
    </fieldset>
  );
}
