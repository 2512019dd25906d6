import { InputError } from "../../input-error.js";
import { copyOf } from "../../plain-data.js";
import * as is from "../../schema.js";
import { baseData } from "../base-data.js";
import type { Dataset } from "../dataset.js";
import { applyMod } from "./apply.js";
import { type Contents, readFiles } from "./contents.js";
import { convertTable } from "./convert.js";
import { Findings } from "./findings.js";
import { convertItems } from "./items.js";
import { modProblems } from "./remarks.js";
import { type ModSource, openSource, type Progress } from "./sources.js";
import { folders, modTables, subjectOf } from "./tables.js";
import type { ImportedMod, Mod, ModFind, ModOptions, ModReport, ModTables } from "./types.js";
import { worldOfMod } from "./world/world.js";

const optionsSchema = is.record({
  name: is.optional(is.text()),
  mode: is.optional(is.oneOf(["extend", "replace"])),
  sprites: is.optional(is.flag),
  onProgress: is.optional(
    is.satisfying(
      (value) => typeof value === "function",
      () => modProblems.notFunction(),
    ),
  ),
});

/** With every table and this many species, it is a game's whole `db` rather than an addition to one. */
const speciesOfWholeDb = 100;

/** Reports progress, and lets the page paint now and then. */
function pacing(onProgress: ModOptions["onProgress"]): Progress {
  let rested = Date.now();
  return async (step, done, total) => {
    onProgress?.({ step, done, total });
    if (Date.now() - rested < 40) return;
    await new Promise((resolve) => setTimeout(resolve));
    rested = Date.now();
  };
}

function countsOf(mod: Mod, data: Dataset, refused: ReadonlySet<string>): ModReport["counts"] {
  return modTables.map((table) => {
    const ours = new Set(baseData[table].map(({ slug }) => slug));
    const loaded = mod.tables[table].filter(({ slug }) => !refused.has(subjectOf(table, slug)));
    const replaced = loaded.filter(({ slug }) => ours.has(slug)).length;
    return { table, added: loaded.length - replaced, replaced, total: data[table].length };
  });
}

function foundIn({ items = [], balls = [], world, sprites = {} }: Mod): NonNullable<ModReport["found"]> {
  const { trainers = [], places = [], evolutions = [], covers } = world ?? {};
  const counts: Record<ModFind, number> = {
    items: items.length,
    balls: balls.length,
    fights: trainers.filter(({ unlisted }) => !unlisted).length,
    trainers: new Set(trainers.map(({ npc }) => npc)).size,
    places: places.length,
    "encounter tables": covers?.tables.length ?? 0,
    evolutions: evolutions.length,
    sprites: Object.keys(sprites).length,
  };
  return Object.entries(counts).flatMap(([what, count]) => (count > 0 ? { what: what as ModFind, count } : []));
}

/** A whole game cannot do without any of its type chart, nor without more than this share of another table. */
const mostSkipped = 0.1;

function checkSkips(name: string, { mappings, lost }: Contents, { counts, skipped }: ModReport): void {
  if (mappings.species.size + (lost.get("species")?.length ?? 0) < speciesOfWholeDb) return;
  for (const { table, added, replaced } of counts) {
    const unread = lost.get(table) ?? [];
    const given = mappings[table].size + unread.length;
    const count = given - added - replaced;
    if (count <= (table === "types" ? 0 : given * mostSkipped)) continue;
    const suspects = new Set([...unread, ...[...mappings[table].keys()].map((slug) => subjectOf(table, slug))]);
    const [first] = skipped.flatMap(({ reason, subjects }) =>
      subjects.filter((subject) => suspects.has(subject)).map((subject) => ({ subject, reason })),
    );
    if (first) throw new InputError(name, modProblems.tooMuchSkipped({ folder: folders[table], count, ...first }));
  }
}

function nothingLoaded(name: string, { skipped: [first] }: ModReport, hasFiles: boolean): InputError {
  const why = first && modProblems.noUsableRecord({ subject: first.subjects[0] ?? "", reason: first.reason });
  return new InputError(hasFiles ? name : "The mod", (hasFiles && why) || modProblems.noTables());
}

export async function importMod(source: ModSource, options: ModOptions = {}): Promise<ImportedMod> {
  const chosen = is.parse(optionsSchema, options);
  const progress = pacing(options.onProgress);
  const [unread, skipped, notes] = [new Findings(), new Findings(), new Findings()];
  const { name, wanted } = await openSource(source, chosen.sprites ?? false, unread, progress);
  const contents = await readFiles(wanted, skipped, progress);
  const { mappings, names } = contents;

  const tables = Object.fromEntries(
    modTables.map((table) => [table, convertTable(table, mappings[table], baseData[table], { names, skipped, notes })]),
  ) as ModTables;
  const isWhole = tables.species.length >= speciesOfWholeDb && modTables.every((table) => tables[table].length > 0);
  const mod: Mod = {
    name: chosen.name || name || "Mod",
    mode: chosen.mode ?? (isWhole ? "replace" : "extend"),
    tables,
    ...convertItems(contents, baseData, { skipped, notes }),
  };

  const unresolved = new Findings();
  const figures = applyMod(baseData, mod, unresolved);
  const world = worldOfMod(mod, contents, { data: figures, names, skipped, notes });
  if (world) mod.world = world;
  const sprites = [...contents.sprites].filter(([slug]) => figures.species.some((each) => each.slug === slug));
  if (sprites.length > 0) mod.sprites = Object.fromEntries(sprites);

  const data = applyMod(baseData, mod);
  const report = {
    counts: countsOf(mod, data, new Set(unresolved.list.flatMap(({ subjects }) => subjects))),
    found: foundIn(mod),
    skipped: [...skipped.list, ...unresolved.list, ...unread.list],
    notes: notes.list,
  };
  checkSkips(mod.name, contents, report);
  if (report.found.length === 0 && report.counts.every(({ added, replaced }) => added + replaced === 0))
    throw nothingLoaded(mod.name, report, wanted.length > 0);
  // Both hold records of the base game, which the caller must not share.
  return { mod: copyOf(mod), data: copyOf(data), report };
}
