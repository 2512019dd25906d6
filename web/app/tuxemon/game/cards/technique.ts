import { formatChance, formatNumber, formatSigned, plural } from "../../../../lib/format.js";
import { titleCase } from "../../../../lib/names.js";
import { techniqueEntry } from "../../../../lib/tuxemon/guide/technique.js";
import type { Row } from "../../../views/cards/sheet.js";
import { cardOf, phraseOf, slugsOf, whenLearnt } from "./card.js";

export const techniqueCard = cardOf({ move: "slice" }, (context, link) => {
  const entry = techniqueEntry(context, link.move ?? "");
  const { slug, name, power, healingPower, potency, speed } = entry;
  const learners = entry.learners.map(
    (row): Row => ({ text: row.species, pictured: row.species, figure: whenLearnt(row) }),
  );
  return {
    subject: { kind: "technique", slug, name },
    types: slugsOf(entry.types),
    says: entry.does.map(phraseOf),
    facts: [
      ["Range", titleCase(entry.range)],
      ["Power", power ? formatNumber(power) : undefined],
      ["Healing power", healingPower ? formatNumber(healingPower) : undefined],
      ["Accuracy", formatChance(entry.accuracy)],
      ["Potency", potency ? formatChance(potency) : undefined],
      ["Recharge", plural(entry.recharge, "turn")],
      ["Speed", speed ? formatSigned(speed) : undefined],
    ],
    sections: [{ title: "Learnt by", rows: learners, isOpen: learners.length <= 5 }],
    notes: entry.notes,
  };
});
