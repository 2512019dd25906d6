/** Text that is no number stays text, so that the rule set's own message can quote it. */
export function toNumber(text: string, exponent = 0): number | string {
  const plain = text.trim().replace("−", "-").replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(`${plain}e${exponent}`) : text;
}
