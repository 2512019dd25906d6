/**
 * Tells the script that started us, the page's first or embed.js, that a download may have failed. It then looks for
 * a newer release. An event, since those scripts are built apart.
 */
export const failureEvent = "tuxcalc-failure";

/** @param isAsked The user has tried again in vain, so stored copies are suspect too. */
export const reportFailure = (isAsked = false): void =>
  void dispatchEvent(new CustomEvent(failureEvent, { detail: isAsked }));
