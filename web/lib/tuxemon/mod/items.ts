import { InputError, within } from "../../input-error.js";
import { titleCase } from "../../names.js";
import { problems } from "../../problems.js";
import type { BallRecord, Condition, Dataset, Effect, ItemRecord } from "../dataset.js";
import { stats } from "../vocabulary.js";
import type { Contents } from "./contents.js";
import { conditions, effects, statChangesOf } from "./effects.js";
import * as read from "./fields.js";
import type { Findings } from "./findings.js";
import { modFindings, modProblems } from "./remarks.js";
import { compact } from "./tables.js";
import { unlessSkipped } from "./world/context.js";

const harmless =
  "slug sort sprite category cost rarity usable_in use_failure use_item use_success visuals sound animation " +
  "flip_axes world_menu dynamic_menu menu_actions confirm_text cancel_text description tags";

const [stat, share] = [read.oneOf(stats), read.decimal(0, 4)];

/** The parameters that the rules compute with. */
const parameterChecks = new Map<string, read.Read<unknown>[]>([
  ["heal", [read.decimal(-9999, 9999), read.oneOf(["fixed", "percentage"])]],
  ["buff", [stat, share]],
  ["give_tp", [stat, read.whole(1, 999)]],
  ["food_preference", [read.slug, read.slug]],
  ["switch_type", [read.slug]],
]);

function checked([name, ...parameters]: Effect): Effect {
  within(name, () => parameterChecks.get(name)?.map((check, at) => check(parameters[at])));
  return [name, ...parameters.map((each) => (name === "food_preference" ? each.replace(/^taste_/, "") : each))];
}

/** What a held item does is in keys of its own, which become effects here. */
function heldEffects(fields: read.Fields): Effect[] {
  const byType = (key: string): Effect[] =>
    fields.get(
      key,
      read.entries(
        (type) =>
          (value): Effect => [key, read.slug(type), String(share(value))],
      ),
    ) ?? [];
  const immune = fields.get("immunity_to_status", read.list(read.slug, 100)) ?? [];
  const uses = fields.get("hold_uses_per_battle", read.whole(0, 99));
  return [
    ...immune.map((status): Effect => ["immunity_to_status", status]),
    ...byType("element_resistances"),
    ...byType("element_modifiers"),
    ...(uses ? [["hold_uses_per_battle", String(uses)] as const] : []),
  ];
}

function kindOf(own: Effect[], isHeld: boolean): ItemRecord["kind"] | undefined {
  const has = (wanted: string): boolean => own.some(([name]) => name === wanted);
  if (isHeld) return "held";
  if (has("food_preference")) return "food";
  if (has("give_tp")) return "training";
  if (has("switch_type")) return "berry";
  if (has("statchange")) return "boost";
  if (own.some(([name, amount]) => name === "heal" && Number(amount) < 0)) return "harmful";
  return has("heal") || has("restore") ? "potion" : undefined;
}

const inSpellingOf2026 = ([operator, name, ...rest]: Condition): Condition =>
  name === "type" ? [operator, "base", "types", ...rest] : [operator, name, ...rest];

type Figures<Entry> = Omit<Entry, "slug" | "name">;

function itemOf(fields: read.Fields, own: Effect[], note: read.Note): Figures<ItemRecord> | undefined {
  const isHeld = fields.get(
    "behaviors",
    read.mapping((behaviours) => behaviours.get("holdable", read.flag)),
  );
  const kind = kindOf(own, isHeld === true);
  if (!kind) return undefined;
  const asked = ["conditions", "hold_conditions", "hold_use_conditions"].flatMap(
    (key) => fields.get(key, conditions) ?? [],
  );
  const item = {
    kind,
    effects: [...own.map(checked), ...heldEffects(fields)],
    statChanges: statChangesOf(fields, note),
    conditions: asked.map(inSpellingOf2026),
    rewardMethod: fields.get("reward_method", read.slug)?.replace(/^xp_/, "").replaceAll("_", "-"),
  };
  fields.noteRest(note, harmless);
  return item;
}

const [match, mismatch] = [1.5, 0.2];

/** An entry of `capture_devices.yaml`. The rules know one favoured trait, at the game's own factors. */
function deviceOf(fields: read.Fields, note: read.Note): Figures<BallRecord> {
  const favoured = (key: string, trait: "type" | "gender"): NonNullable<BallRecord["favours"]>[] =>
    fields.get(
      key,
      read.entries((name) => (factor) => {
        if (Number(factor) !== match) note(modFindings.keyAssumed({ key, value: String(match) }));
        return [trait, read.slug(name)];
      }),
    ) ?? [];
  const time = read.mapping((variable): NonNullable<BallRecord["favours"]> => {
    variable.need("key", read.oneOf(["daytime"]));
    return ["time", variable.need("value", read.flag) ? "day" : "night"];
  });
  const [favours, ...more] = [
    ...favoured("specific_element_modifiers", "type"),
    ...favoured("specific_gender_modifiers", "gender"),
    ...(fields.get("specific_variables_modifiers", read.list(time, 16)) ?? []),
  ];
  if (more.length > 0) throw new InputError("A ball that favours several traits", modProblems.notModelled());
  const bounds = fields.get("random_bounds", read.list(read.decimal(0, 999), 2, 2));
  if (bounds && String(bounds) !== "0,2") note(modFindings.keyAssumed({ key: "random_bounds", value: "0 to 2" }));
  const modifier = fields.get("specific_capdev_modifier", read.decimal(0, 999));
  fields.noteRest(note, "capdev_effects capdev_persistent_on_failure capdev_persistent_on_success", {
    ...{ positive_modifier: 1, negative_modifier: 1.2, fallback_variables_bonus: match },
    ...{ fallback_element_malus: mismatch, fallback_gender_malus: mismatch, fallback_variables_malus: mismatch },
  });
  return read.given({ modifier, favours, rule: bounds && "gambler" });
}

/** The game picks these by the ball's effect, and the crusher by its slug. */
function ruleOf(slug: string, [name, , label]: Effect): BallRecord["rule"] {
  if (name === "capture_combined") return within(name, () => read.oneOf(["xero", "omni"])(label));
  if (name === "park") return "park";
  return slug === "tuxeball_crusher" ? "crusher" : undefined;
}

const isThrow = ([name, first]: Effect): boolean =>
  name === "capture" || name === "capture_combined" || (name === "park" && first === "capture");

/** The items and balls of `db/item`, the balls with their figures from `capture_devices.yaml`. */
export function convertItems(
  { mappings, devices, names }: Contents,
  base: Dataset,
  { skipped, notes }: { skipped: Findings; notes: Findings },
): Pick<Dataset, "items" | "balls"> {
  const { items, balls }: Pick<Dataset, "items" | "balls"> = { items: [], balls: [] };

  function add(slug: string, subject: string): void {
    const note: read.Note = (remark) => notes.add(remark, subject);
    const [ourItem, ourBall] = [base.items, base.balls].map((table) => table.find((each) => each.slug === slug));
    const named = { slug, name: names.get(slug) ?? (ourItem ?? ourBall)?.name ?? titleCase(slug).trim() };
    const fields = read.layered(mappings.items.get(slug) ?? []);
    const own = fields.get("effects", effects);
    const thrown = own?.find(isThrow);
    if (thrown || (!own && ourBall)) {
      const rule = thrown ? ruleOf(slug, thrown) : (ourBall as BallRecord).rule;
      const device = devices.has(slug) ? deviceOf(new read.Fields(devices.get(slug) ?? {}), note) : undefined;
      if (!device && !rule && (devices.size === 0 || !ourBall)) note(modFindings.noDevice());
      balls.push({ ...named, ...(device ?? (devices.size === 0 && ourBall)), ...named, ...read.given({ rule }) });
      return;
    }
    if (!own) throw new InputError("effects", problems.required());
    const item = itemOf(fields, own, note);
    if (item) items.push(compact({ ...named, ...item }));
    else skipped.add(own[0] ? modFindings.itemNotModelled({ effect: own[0][0] }) : modFindings.idleItem(), subject);
  }

  const amended = base.balls.map(({ slug }) => slug).filter((slug) => devices.has(slug));
  for (const slug of new Set([...mappings.items.keys(), ...amended]))
    unlessSkipped(skipped, `item ${slug}`, () => [add(slug, `item ${slug}`)]);
  return { items, balls };
}
