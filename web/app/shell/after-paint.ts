/** In milliseconds. A hidden tab paints nothing. */
const longestWait = 250;

/** Runs `work` once, in the frame after the next. */
export function afterPaint(work: () => void): void {
  const timer = setTimeout(run, longestWait);
  let frame = requestAnimationFrame(() => {
    frame = requestAnimationFrame(run);
  });
  function run(): void {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    work();
  }
}
