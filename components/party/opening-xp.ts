import type { Command } from '@/lib/engine/commands';
import type { LogEntry } from '@/lib/engine/log';
import { Refusal } from '@/lib/engine/refusal';
import type { RuleSet } from '@/lib/engine/rule-set';
import type { HeroDraft } from './hero-form';

/** What a new hero starts with unless the GM says otherwise. Null while their sheet is half typed. */
export function usualOpeningXp({ sheet, companion }: HeroDraft, rules: RuleSet): number | null {
  if (companion?.share === 0) return 0;
  if (sheet === undefined) return null;
  try {
    return rules.startingXp(rules.check('hero', sheet));
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** The opening balance of the hero whose arrival `joining` tells. Null if there is none to write. */
export function openingBalance(
  joining: LogEntry,
  { xp, coin }: { xp: number; coin: number },
): Command | null {
  const [heroId] = joining.events
    .flatMap(({ text }) => text)
    .flatMap((part) => (typeof part === 'string' ? [] : (part.actorId ?? [])));
  if (!heroId || (xp === 0 && coin === 0)) return null;
  return {
    type: 'ledger.gain',
    name: 'Opening balance',
    reason: 'opening',
    // Split among one, it all goes to them. "Each" would pay a companion only their share.
    prize: { xp, xpMode: 'split', coin, items: [] },
    coinTo: coin > 0 ? heroId : undefined,
    heroIds: [heroId],
  };
}
