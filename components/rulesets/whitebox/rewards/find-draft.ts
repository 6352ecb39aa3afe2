import { readCoin, type Reading } from '@/components/ledger/prize-draft';
import { COINS } from '@/lib/rulesets/whitebox/rewards/coins';
import type { Find } from '@/lib/rulesets/whitebox/rewards/haul';

export const FATES = { home: 'Came home', lost: 'Lost', out: 'Still out there' };

/** What the GM says became of one find. */
export interface FindDraft {
  fate: keyof typeof FATES;
  /** How much came home, as typed. */
  amount: string;
}

type Brought = { source: string; worth: number }[];

/** A find that is still out there is not named, and so stays in the haul. */
export function readFinds(
  finds: readonly Find[],
  draftOf: (find: Find) => FindDraft,
): Reading<Brought> {
  const brought: Brought = [];
  for (const find of finds) {
    const { fate, amount } = draftOf(find);
    if (fate === 'out') continue;
    if (fate === 'home' && amount.trim() === '') {
      return { problem: `Say how much of “${find.name}” came home, or mark it lost.` };
    }
    const worth = fate === 'lost' ? { value: 0 } : readCoin(amount, COINS);
    if (worth.problem !== undefined) return { problem: `${find.name}: ${worth.problem}` };
    brought.push({ source: find.source, worth: worth.value });
  }
  return { value: brought };
}
