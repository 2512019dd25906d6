import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Named, nameKey, search, suggestion } from "../../lib/names.js";
import type { ControlProps } from "./control.js";
import { TypeChips } from "./type-chips.js";

export type Choice = Named & { types?: readonly string[]; detail?: string };

interface Props extends ControlProps {
  options: readonly Choice[];
  /** The name to show while the user is not typing. */
  shown: string;
  placeholder?: string;
  onPick(slug: string): void;
}

const mostShown = 60;

/** A search box with a list of matches, after the ARIA combobox pattern. */
export function Picker({ options, shown, onPick, ...control }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  // Nothing is active until the user types or steps to it, so that a stray Enter replaces nothing.
  const [active, setActive] = useState(-1);
  const input = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const matches = isOpen ? search(options, typed ?? "") : [];
  const visible = matches.slice(0, mostShown);
  const optionId = (index: number): string => `${control.id}-${index}`;

  useEffect(() => {
    list.current?.children[active]?.scrollIntoView({ block: "nearest" });
  }, [active]);

  // While it shows a name, the next keystroke starts a new search.
  function selectName(): void {
    if (typed === undefined && input.current?.matches(":focus")) input.current.select();
  }
  useLayoutEffect(selectName, [shown, typed]);

  function close(): void {
    setOpen(false);
    setTyped(undefined);
    setActive(-1);
  }

  function pick(option: Choice | undefined): void {
    if (option && option.name !== shown) onPick(option.slug);
    close();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      setActive(isOpen ? Math.max(0, Math.min(visible.length - 1, active + step)) : 0);
      setOpen(true);
    } else if (event.key === "Enter" && visible.length > 0) pick(visible[active]);
    else if (event.key === "Escape" && isOpen) close();
    else return;
    event.preventDefault();
  }

  function onInput(event: Event & { currentTarget: HTMLInputElement }): void {
    setTyped(event.currentTarget.value);
    setActive(event.currentTarget.value ? 0 : -1);
    setOpen(true);
  }

  const nearest = (): string =>
    suggestion(
      typed ?? "",
      options.map(({ name }) => name),
    );

  return (
    <div class="picker">
      <input
        {...control}
        ref={input}
        type="text"
        role="combobox"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-autocomplete="list"
        aria-expanded={visible.length > 0}
        aria-controls={`${control.id}-list`}
        aria-activedescendant={visible[active] && optionId(active)}
        value={typed ?? (isOpen ? "" : shown)}
        placeholder={(isOpen && shown) || control.placeholder}
        onFocus={selectName}
        onClick={() => setOpen(true)}
        onBlur={() => pick(matches.find(({ name }) => typed && nameKey(name) === nameKey(typed)))}
        {...{ onInput, onKeyDown }}
      />
      {isOpen && (
        // biome-ignore lint/a11y/noStaticElementInteractions: only keeps the focus in the input while the list is tapped
        <div class="picker-popup" onMouseDown={(event) => event.preventDefault()}>
          {visible.length > 0 && (
            <div ref={list} role="listbox" id={`${control.id}-list`} aria-label="Matches" tabIndex={-1}>
              {visible.map((option, index) => (
                // biome-ignore lint/a11y/useKeyWithClickEvents: the input handles the keys
                <div
                  key={option.slug}
                  id={optionId(index)}
                  role="option"
                  tabIndex={-1}
                  aria-selected={index === active}
                  onClick={() => pick(option)}
                >
                  {option.name}
                  {option.detail ? <small>{option.detail}</small> : <TypeChips types={option.types ?? []} />}
                </div>
              ))}
            </div>
          )}
          {matches.length > mostShown && <p class="hint">Type to search all {matches.length}.</p>}
          {matches.length === 0 && (
            <p class="problem" role="alert">
              Nothing has that name; {nearest()}.
            </p>
          )}
        </div>
      )}
    </div>
  );
}
