import { InputError, remarkWithField } from "../../input-error.js";
import { type Named, titleCase } from "../../names.js";
import { problems } from "../../problems.js";
import type { Remark } from "../../remarks.js";
import * as read from "./fields.js";
import type { Findings } from "./findings.js";
import { type Converter, converters } from "./records.js";
import { compact, subjectOf } from "./tables.js";
import type { ModTable } from "./types.js";

interface Context {
  /** The mod's own names, by slug. */
  names: ReadonlyMap<string, string>;
  skipped: Findings;
  notes: Findings;
}

/** Our records for one table. A slug's mappings overwrite each other key by key, as in the game. */
export function convertTable(
  table: ModTable,
  mappings: ReadonlyMap<string, unknown[]>,
  base: readonly Named[],
  { names, skipped, notes }: Context,
): Named[] {
  const { required, defaults, convert, harmless, assumed } = converters[table] as Converter<Named>;
  const ours = new Map(base.map((entry) => [entry.slug, entry]));

  return [...mappings].flatMap(([slug, layers]) => {
    const subject = subjectOf(table, slug);
    const remarks: Remark[] = [];
    const note = (remark: Remark): void => void remarks.push(remark);
    try {
      const fields = read.layered(layers);
      const missing = required.find((key) => !fields.has(key));
      const amended = missing ? ours.get(slug) : undefined;
      if (missing && !amended) throw new InputError(missing, problems.required());
      const converted = convert(fields, note, amended);
      fields.noteRest(note, `slug ${harmless}`, assumed);
      for (const remark of remarks) notes.add(remark, subject);
      const name = names.get(slug) ?? ours.get(slug)?.name ?? titleCase(slug).trim();
      // The first spread only fixes the order of the keys.
      const figures = { ...converted, ...(amended ?? defaults), ...read.given(converted) };
      return compact(Object.assign({ slug, name }, figures, { name }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      skipped.add(remarkWithField(error, error.message), subject);
      return [];
    }
  });
}
