import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { InputError } from "../../../lib/input-error.js";
import { slugOf } from "../../../lib/pokemon/packed-dex.js";
import { checked } from "../../../lib/pokemon/workshop/designs.js";
import { fit } from "../../../lib/pokemon/workshop/fit.js";
import { choosingMove, choosingSpecies, showingNoMove } from "../../../link/monster.js";
import type { PokemonLink } from "../../../link/pokemon/format.js";
import type { Changes } from "../../../link/scenario.js";
import type { Change } from "../../../storage/text-store.js";
import { designsOf, type Kept } from "../../../storage/workshop.js";
import { DraftStore, type Editing } from "../../../storage/workshop-draft.js";
import { styledWith } from "../../parts/styled.js";
import { announceChange, recordChange, useStorageChanges } from "../../saved/device.js";
import { useScenario, useSession } from "../../session/use-scenario.js";
import { isCurrent, signature, workshop } from "./active-designs.js";
import { CoveragePanel } from "./coverage-panel.js";
import { DesignList } from "./design-list.js";
import { Editor } from "./editor.js";
import { FilesPanel } from "./files-panel.js";
import { renaming } from "./renaming.js";
import { Starters } from "./starters.js";
import css from "./workshop.css?inline";

/** The tab's own, so that two tabs can each work on a design. */
const drafts = new DraftStore(() => sessionStorage);

function Workshop(): JSX.Element {
  const session = useSession();
  const { page, scenario, whole } = useScenario();
  const link = page.link as PokemonLink;
  const rules = link.rules(scenario);
  const changeCount = useStorageChanges();
  const contents = useMemo(() => workshop.contents(), [signature()]);
  const editing = useMemo(() => drafts.read(), [changeCount]);
  const root = useRef<HTMLDivElement>(null);
  const { refusal } = workshop.texts;

  function keep(draft: Editing): void {
    drafts.write(draft);
    // News of the last step would float over the editor's buttons.
    session.news.value = [];
    announceChange();
  }

  /** One step of the history, with what it changes in the scenario. */
  function record(text: string, changes: Change[], inScenario?: Changes): void {
    recordChange(session, text, ...changes);
    if (!isCurrent(rules)) void session.reload(inScenario, false);
    // The button that was pressed has often gone, which would otherwise drop the keyboard's focus.
    root.current?.focus({ preventScroll: true });
  }

  function cancel({ design, edited }: Editing): void {
    const discarding = drafts.write(undefined);
    if (JSON.stringify(design) !== JSON.stringify(edited?.design)) {
      record(`Discarded ${edited ? "the changes to " : ""}${design.name.trim() || "the design"}`, [discarding]);
    } else {
      announceChange();
      root.current?.focus({ preventScroll: true });
    }
  }

  function imported(text: string, change?: Change): void {
    if (change) record(text, [change]);
    else session.news.value = [text];
  }

  function save({ kind, design, edited }: Editing): void {
    const tidy = checked(kind, design);
    const [misfit] = fit(rules, { moves: designsOf(contents.kept).moves, [kind]: [tidy] }).setAside.filter(
      (entry) => entry.design === tidy,
    );
    // One that was set aside before can still be edited here.
    const wasInUse = !edited || rules.dex[kind].find(edited.design.name)?.isCustom;
    if (misfit && wasInUse) throw new InputError(misfit.field, misfit.problem);
    const renamed = edited && renaming(whole, kind, edited.design.name, tidy.name);
    record(`Saved ${tidy.name}`, [workshop.save(kind, tidy, edited), drafts.write(undefined)], renamed);
  }

  function use({ kind, design }: Kept): void {
    const slug = slugOf(design.name);
    const changes =
      kind === "moves"
        ? choosingMove(link, whole, "a", slug)
        : { ...choosingSpecies(link, whole, "a", slug), ...showingNoMove(link, whole) };
    session.edit({ ...changes, view: "battle" });
  }

  return (
    <div ref={root} class="single stack workshop" tabIndex={-1}>
      {refusal && (
        <p class="problem" role="alert">
          This browser’s storage is {refusal}, so changes last only until you leave. Export your work to keep it.
        </p>
      )}
      {editing ? (
        <Editor
          {...{ rules, editing }}
          onChange={(design) => keep({ ...editing, design })}
          onSave={() => save(editing)}
          onCancel={() => cancel(editing)}
        />
      ) : (
        <>
          <Starters rules={rules} kept={contents.kept} onStart={keep} />
          <DesignList
            {...{ rules, ...contents }}
            onUse={use}
            onEdit={(edited) => keep({ kind: edited.kind, design: edited.design, edited })}
            onDelete={(id, name) => record(`Deleted ${name}`, [workshop.remove(id)])}
          />
          <CoveragePanel rules={rules} />
          <FilesPanel onImported={imported} />
        </>
      )}
    </div>
  );
}

export const WorkshopView = styledWith(css)(Workshop);
