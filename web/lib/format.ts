/** How numbers read, on the page and in text. */

export const formatNumber = (value: number, decimals = 2): string => String(Number(value.toFixed(decimals)));

export const formatRange = (min: number, max: number): string => (min === max ? `${min}` : `${min}–${max}`);

export const formatSigned = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** Never 0% or 100% unless it is so. */
export function formatChance(chance: number): string {
  if (chance <= 0) return "0%";
  if (chance >= 1) return "100%";
  if (chance < 0.0001) return "<0.01%";
  if (chance > 0.9999) return ">99.99%";
  return `${formatNumber(chance * 100, chance < 0.01 || chance > 0.99 ? 2 : 1)}%`;
}

export function formatShareOfHp(min: number, max: number, maxHp: number): string {
  const percent = (damage: number): number => {
    const exact = (damage / maxHp) * 100;
    if (damage > 0 && exact < 1) return Number(exact.toPrecision(1));
    return damage < maxHp ? Math.min(99, Math.round(exact)) : Math.round(exact);
  };
  return `${formatRange(percent(min), percent(max))}%`;
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Something for a line of text to name; false, absent or empty where it does not apply. */
export type Fact = string | false | undefined;

export const factsThatApply = (facts: readonly Fact[]): string[] =>
  facts.filter((fact): fact is string => Boolean(fact));

/** "Nut (+1 Armour, Poison; 2 foes)", or the name alone if no group has a fact. */
export function withFacts(name: string, ...groups: (readonly Fact[])[]): string {
  const facts = factsThatApply(groups.map((group) => factsThatApply(group).join(", "))).join("; ");
  return facts ? `${name} (${facts})` : name;
}
