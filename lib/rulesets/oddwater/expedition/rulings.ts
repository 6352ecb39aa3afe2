import { refuse } from '@/lib/engine/refusal';

/** Refuses with the reasons, unless the GM overrules them. Returns what the log should then say. */
export function ruling(bars: readonly string[], overrule: boolean): string[] {
  if (bars.length > 0 && !overrule) refuse(bars.join(' '));
  return bars.map((bar) => `Overruled by the GM: ${bar}`);
}
