import { toSteps } from "../../../web/lib/go/packed-dex.ts";
import { moveMarks } from "../../../web/lib/go/vocabulary.ts";
import { expectShape } from "./masterfile.mjs";

const usualMoves = (form) => [...(form.quickMoves ?? []), ...(form.cinematicMoves ?? [])];

/** The moves that changing into this form brings. */
const movesOnChange = ({ form }, forms) =>
  forms
    .flatMap((other) => other.formChange ?? [])
    .filter(({ availableForm }) => availableForm?.includes(form))
    .flatMap(({ moveReassignment = {} }) => Object.values(moveReassignment).flat())
    .flatMap(({ replacementMoves = [] }) => replacementMoves);

/** Move ids by mark. Return and Frustration are left to `canBeShadow`. */
function learnsetOf({ form, lookalikes = [], mega }, forms) {
  if (!form) return {};
  const lists = {
    usual: usualMoves(form),
    elite: [...(form.eliteQuickMove ?? []), ...(form.eliteCinematicMove ?? [])],
    special: [...(form.nonTmCinematicMoves ?? []), ...movesOnChange(form, forms)],
    mega: mega?.specialMove ? [mega.specialMove] : [],
    costume: mega ? [] : lookalikes.flatMap(usualMoves),
  };
  const seen = new Set();
  const isNew = (id) => !seen.has(id) && seen.add(id);
  return Object.fromEntries(Object.entries(lists).map(([mark, ids]) => [mark, ids.filter(isNew)]));
}

/** For `usual` and each mark, the places of each species' moves. `legacy` is the moves by species that the data omits. */
export function learnsetColumns(species, moves, { forms }, legacy) {
  const places = new Map(moves.map(({ id }, place) => [id, place]));
  function placeOf(id) {
    expectShape(places.has(id), `the move ${id} is learnt but has no figures`);
    return places.get(id);
  }
  const changers = forms.filter((form) => form.formChange);
  const learnsets = species.map((row) => {
    const learnset = learnsetOf(row, changers);
    const known = Object.values(learnset).flat();
    return { ...learnset, legacy: legacy[row.name]?.filter((id) => !known.includes(id)) };
  });
  const learners = learnsets.filter(({ usual = [] }) => new Set(usual.map((id) => id.includes("_FAST"))).size === 2);
  expectShape(learners.length > species.length / 2, "most species lack a fast or a charged move");
  const column = (mark) => learnsets.map(({ [mark]: ids = [] }) => toSteps(ids.map(placeOf))).join(" ");
  return Object.fromEntries(["usual", ...moveMarks].map((mark) => [mark, column(mark).trimEnd()]));
}

/** The most widely learnt first, which makes the steps of a learnset small. */
export function byPopularity(moves, species) {
  const counts = new Map(moves.map(({ id }) => [id, 0]));
  for (const id of species.flatMap(({ form = {} }) => usualMoves(form))) counts.set(id, counts.get(id) + 1);
  return moves.toSorted((a, b) => counts.get(b.id) - counts.get(a.id) || (a.id < b.id ? -1 : 1));
}
