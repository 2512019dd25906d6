/** A problem or a note is a code with its figures. Code reads those; only people read `text`. */

export type Figure = string | number | boolean | null | readonly string[];
export type Figures = Readonly<Record<string, Figure>>;

export interface Remark {
  code: string;
  figures: Figures;
  text: string;
}

type Wordings = Record<string, (figures: never) => string>;
export type Phrasebook<Table extends Wordings> = {
  [Code in keyof Table]: (...figures: Parameters<Table[Code]>) => Remark;
};

/** Turns a table of wordings, by code, into the functions that make each remark. */
export function phrasebook<Table extends Wordings>(table: Table): Phrasebook<Table> {
  const makers = Object.entries(table).map(([code, word]) => [
    code,
    (figures: Figures = {}): Remark => ({ code, figures, text: word(figures as never) }),
  ]);
  return Object.fromEntries(makers);
}
