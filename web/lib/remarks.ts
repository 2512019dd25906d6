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

/** So that a remark survives JSON, and shares no list with the dex. */
function plain(figures: Figures): Figures {
  const given = Object.entries(figures).filter(([, figure]) => figure !== undefined);
  const copy = (figure: Figure): Figure =>
    Array.isArray(figure) ? [...figure] : typeof figure === "number" && !Number.isFinite(figure) ? `${figure}` : figure;
  return Object.fromEntries(given.map(([name, figure]) => [name, copy(figure)]));
}

/** Turns a table of wordings, by code, into the functions that make each remark. */
export function phrasebook<Table extends Wordings>(table: Table): Phrasebook<Table> {
  const makers = Object.entries(table).map(([code, word]) => [
    code,
    (figures: Figures = {}): Remark => ({ code, figures: plain(figures), text: word(figures as never) }),
  ]);
  return Object.fromEntries(makers);
}

/** What is uncertain in a result, or not modelled. */
export interface Noted {
  /** The text of each remark. */
  notes: string[];
  remarks: Remark[];
}

/** The remarks that apply, each said once. */
export function noted(...candidates: (Remark | false | undefined)[]): Noted {
  const byText = new Map(candidates.flatMap((remark) => (remark ? [[remark.text, remark]] : [])));
  return { notes: [...byText.keys()], remarks: [...byText.values()] };
}
