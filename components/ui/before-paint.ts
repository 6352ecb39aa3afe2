/**
 * For work that measures the page, as the body of a layout effect. Done at once, it would lay the
 * page out for every update of a burst, and hold up the rest of each. Returns what cancels it.
 */
export function beforePaint(work: () => void): () => void {
  const frame = requestAnimationFrame(work);
  return () => cancelAnimationFrame(frame);
}
