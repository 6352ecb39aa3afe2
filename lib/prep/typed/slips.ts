/** One letter is missing, extra or wrong, or two have changed places. */
export function isSlipFor(typed: string, meant: string): boolean {
  if (typed === meant || Math.abs(typed.length - meant.length) > 1) return false;
  let at = 0;
  while (typed[at] === meant[at]) at++;
  const agreeAfter = (inTyped: number, inMeant: number): boolean =>
    typed.slice(at + inTyped) === meant.slice(at + inMeant);
  const isSwap = typed[at] === meant[at + 1] && typed[at + 1] === meant[at] && agreeAfter(2, 2);
  return isSwap || agreeAfter(0, 1) || agreeAfter(1, 0) || agreeAfter(1, 1);
}
