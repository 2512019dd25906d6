import { formatNumber } from "../../../lib/format.js";

/** A share of a format's teams. */
export const usageText = (share: number): string => `${formatNumber(share * 100, share < 0.01 ? 1 : 0)}%`;
