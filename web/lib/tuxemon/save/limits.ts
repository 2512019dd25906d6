/** In bytes, before and after unpacking. A save holds a raw screenshot, which from a 4K screen takes 33 MB. */
export const largestSave = 64 * 2 ** 20;
export const mostMonstersInSave = 3000;
export const mostBoxes = 300;
export const mostItemsInSave = 3000;
export const mostBattlesInSave = 100_000;
export const mostVariablesInSave = 20_000;
