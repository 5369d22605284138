const REDRAW_MS = 200;
const CLEAR_LINE = "\r\u001B[K";

/** Returns a function to call with the count so far. It draws only on a terminal, and only once a run proves slow. */
export function showProgress(total: number): (done: number) => void {
  let nextDraw = performance.now() + REDRAW_MS;
  return (done) => {
    if (!process.stderr.isTTY) return;
    if (done >= total) process.stderr.write(CLEAR_LINE);
    else if (performance.now() >= nextDraw) {
      process.stderr.write(`${CLEAR_LINE}${Math.floor((done / total) * 100)}% of ${total.toLocaleString("en")} runs`);
      nextDraw = performance.now() + REDRAW_MS;
    }
  };
}
