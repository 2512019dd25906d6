/** Lists of small whole numbers as text, which gzips a fifth smaller than JSON's lists and costs nothing to parse. */

const zero = 48;
const base = 32;

/** A character for each. */
export const toNarrowText = (numbers: readonly number[]): string =>
  String.fromCharCode(...numbers.map((number) => zero + number));

export const fromNarrowText = (text: string): number[] => [...text].map((digit) => digit.charCodeAt(0) - zero);

/** Two characters for each, for numbers in the hundreds. */
export const toWideText = (numbers: readonly number[]): string =>
  toNarrowText(numbers.flatMap((number) => [Math.floor(number / base), number & (base - 1)]));

export const fromWideText = (text: string): number[] =>
  fromNarrowText(text).flatMap((digit, at, digits) => (at % 2 ? (digits[at - 1] as number) * base + digit : []));
