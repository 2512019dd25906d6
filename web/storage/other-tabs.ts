/** Another tab's import arrives as an event for each entry, and is followed in a few steps. */
const gatherMs = 50;

/** Calls `follow` soon after another tab has changed what Tuxcalc stores. */
export function onOtherTabsChange(follow: () => void): void {
  let isGathering = false;
  window.addEventListener("storage", ({ key }) => {
    if (isGathering || (key !== null && !key.startsWith("tuxcalc."))) return;
    isGathering = true;
    setTimeout(() => {
      isGathering = false;
      follow();
    }, gatherMs);
  });
}
