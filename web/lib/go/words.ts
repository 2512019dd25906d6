import type { GoTriple } from "./types.js";

/** How GO's figures read, on the page and in text. */

export const formatIvs = ({ attack, defense, stamina }: GoTriple): string => `${attack}/${defense}/${stamina}`;

export const formatCount = (count: number): string => count.toLocaleString("en");

export const formatStat = (value: number): string => value.toFixed(1);

/** Rounded down, so that only the best reads 100%. */
export const formatShareOfBest = (share: number): string => `${(Math.floor(share * 10_000) / 100).toFixed(2)}%`;

/** The game stamps a perfect spread's three stars red, and players call that four. */
export const starsText = (stars: number): string => (stars === 1 ? "1 star" : `${stars} stars`);
