import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { InputError } from "../../../lib/input-error.js";
import { slugOf } from "../../../lib/pokemon/packed-dex.js";
import { checked } from "../../../lib/pokemon/workshop/designs.js";
import { fit } from "../../../lib/pokemon/workshop/fit.js";
import { choosingMove, choosingSpecies, showingNoMove } from "../../../link/monster.js";
import type { PokemonLink } from "../../../link/pokemon/format.js";
import type { Undo } from "../../../storage/saved-monsters.js";
import { designsOf, type Kept } from "../../../storage/workshop.js";
import { styledWith } from "../../parts/styled.js";
import { announceChange, useStorageChanges } from "../../saved/device.js";
import { useScenario, useSession } from "../../session/use-scenario.js";
import { isCurrent, workshop } from "./active-designs.js";
import { CoveragePanel } from "./coverage-panel.js";
import { DesignList } from "./design-list.js";
import { type Editing, Editor } from "./editor.js";
import { FilesPanel } from "./files-panel.js";
import { Starters } from "./starters.js";
import css from "./workshop.css?inline";

interface Outcome {
  text: string;
  /** Beside what it is shown. */
  place: "designs" | "files";
  isFailure?: boolean;
  undo?: Undo;
}

/** Outlasts the view, so that a look at the dex does not cost a half-made design. */
let unfinished: Editing | undefined;

function Workshop(): JSX.Element {
  const session = useSession();
  const { page, scenario, whole } = useScenario();
  const link = page.link as PokemonLink;
  const rules = link.rules(scenario);
  const contents = useMemo(() => workshop.contents(), [useStorageChanges(), page]);
  const [editing, setEditing] = useState(unfinished);
  const [outcome, setOutcome] = useState<Outcome>();
  const status = useRef<HTMLParagraphElement>(null);
  const { refusal } = workshop.texts;
  unfinished = editing;

  useEffect(() => {
    if (!isCurrent(rules, contents.kept)) void session.reload();
  }, [contents]);
  // The button that was pressed has often gone, which would otherwise drop the keyboard's focus.
  useEffect(() => status.current?.focus(), [outcome]);

  function report(place: Outcome["place"], text: string, undo?: Undo): void {
    setOutcome({ place, text, undo });
    setEditing(undefined);
    announceChange();
  }

  function save({ kind, design, edited }: Editing): void {
    const tidy = checked(kind, design);
    const [misfit] = fit(rules, { moves: designsOf(contents.kept).moves, [kind]: [tidy] }).setAside.filter(
      (entry) => entry.design === tidy,
    );
    // One that was set aside before can still be edited here.
    const wasInUse = !edited || rules.dex[kind].find(edited.design.name)?.isCustom;
    if (misfit && wasInUse) throw new InputError(misfit.field, misfit.problem);
    report("designs", `Saved ${tidy.name}.`, workshop.save(kind, tidy, edited));
  }

  function use({ kind, design }: Kept): void {
    const slug = slugOf(design.name);
    const changes =
      kind === "moves"
        ? choosingMove(link, whole, "a", slug)
        : { ...choosingSpecies(link, whole, "a", slug), ...showingNoMove(link, whole) };
    // Reopening, since the page may not have caught up with the last change yet.
    void session.reload({ ...changes, view: "battle" });
  }

  function undo({ place, undo: revert }: Outcome): void {
    revert?.();
    report(place, "Undone.");
  }

  const statusAt = (place: Outcome["place"]): JSX.Element | false =>
    outcome?.place === place && (
      <p
        ref={status}
        class={outcome.isFailure ? "problem" : "effects"}
        role={outcome.isFailure ? "alert" : "status"}
        tabIndex={-1}
      >
        {outcome.text}{" "}
        {outcome.undo && (
          <button type="button" class="link" onClick={() => undo(outcome)}>
            Undo
          </button>
        )}
      </p>
    );

  return (
    <div class="single stack">
      {refusal && (
        <p class="problem" role="alert">
          This browser’s storage is {refusal}, so changes last only until you leave. Export your work to keep it.
        </p>
      )}
      {editing ? (
        <Editor
          {...{ rules, editing }}
          onChange={(design) => setEditing({ ...editing, design })}
          onSave={() => save(editing)}
          onCancel={() => report("designs", "Nothing was changed.")}
        />
      ) : (
        <>
          <Starters rules={rules} kept={contents.kept} onStart={setEditing} />
          {statusAt("designs")}
          <DesignList
            {...{ rules, ...contents }}
            onUse={use}
            onEdit={(edited) => setEditing({ kind: edited.kind, design: edited.design, edited })}
            onDelete={(id, name) => report("designs", `Deleted ${name}.`, workshop.remove(id))}
          />
          <CoveragePanel rules={rules} />
          <FilesPanel
            onImported={(text, revert) => report("files", text, revert)}
            onFailed={(text) => setOutcome({ place: "files", text, isFailure: true })}
          >
            {statusAt("files")}
          </FilesPanel>
        </>
      )}
    </div>
  );
}

export const WorkshopView = styledWith(css)(Workshop);
