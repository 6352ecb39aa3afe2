import { coinChange, recipientsOf } from '@/lib/engine/ledger/share-out';
import { writeReceipt } from '@/lib/engine/ledger/write-receipt';
import { refuse } from '@/lib/engine/refusal';
import { PURSE } from '@/lib/engine/state/party';
import { formatNumber } from '@/lib/engine/words';
import type { CommandOf } from '../commands';
import type { OddwaterPlay } from '../types';

/** These are played at the table. Each account is a measure of its own, and never becomes XP. */
export function keepBooks(
  play: OddwaterPlay,
  { account, name, amount, gold }: CommandOf<'keepBooks'>,
): string {
  writeReceipt(play, {
    name: name ? `${account}: ${name}` : account,
    reason: amount > 0 || gold > 0 ? 'reward' : 'spent',
    changes: [{ holder: PURSE, kind: account, item: '', amount }, coinChange(PURSE, gold)],
  });
  return `the ${account} entry`;
}

export function wish(play: OddwaterPlay, { heroIds, gold, xp }: CommandOf<'wish'>): string {
  const wishers = recipientsOf(play, heroIds);
  if (xp > 0 && wishers.length === 0) refuse('Choose who gains the XP.');
  writeReceipt(play, {
    name: 'The Wishing Well',
    reason: xp > 0 ? 'reward' : 'spent',
    changes: [
      ...wishers.map(({ id }) => ({ holder: id, kind: 'xp', item: '', amount: xp })),
      coinChange(PURSE, -gold),
    ],
    working: xp > 0 ? [`${formatNumber(xp)} XP each, as typed and unscaled`] : [],
  });
  return 'the wish';
}
