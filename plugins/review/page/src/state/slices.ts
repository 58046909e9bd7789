const sliceMs = 8;

/** Runs long work a few milliseconds at a time, pausing at a `yield`. Call the result to stop. */
export function inSlices(work: () => Iterator<unknown>): () => void {
  const steps = work();
  let stopped = false;
  const slice = () => {
    const end = performance.now() + sliceMs;
    while (!stopped && performance.now() < end) stopped = steps.next().done === true || stopped;
    if (!stopped) setTimeout(slice);
  };
  setTimeout(slice);
  return () => {
    stopped = true;
  };
}
