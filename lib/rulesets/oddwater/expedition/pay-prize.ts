import { writeReceipt } from '@/lib/engine/ledger/write-receipt';
import type { Winnings } from '../challenges/challenge';
import { winnings } from '../challenges/consequences';
import { challengeTopic, outcomeSource } from '../challenges/standing';
import { companyOf } from '../company';
import { scalingFor, type Adjustments } from '../rewards/chain';
import { payoutOf } from '../rewards/payout';
import type { OddwaterPlay } from '../types';
import type { Encounter } from './approach';

/** Pays for an interaction that took no roll, unless it has paid already in this run. */
export function payPrize(
  play: OddwaterPlay,
  { house, dealing, ledgerId, ledgerName, rulings }: Encounter,
  prize: Winnings,
  terms: { adjustments?: Adjustments; sessionId?: string; show?: boolean },
): void {
  if (dealing.isWon) return;
  const scaling = scalingFor(companyOf(play), house, null, terms.adjustments);
  const { changes, working } = winnings(play, prize, payoutOf(play, house, prize, scaling));
  const pays = changes.some(({ amount }) => amount > 0);
  if (!pays && working.length === 0) return;
  writeReceipt(play, {
    name: ledgerName,
    reason: 'reward',
    changes,
    working: [...rulings, ...working],
    topic: challengeTopic(ledgerId),
    source: outcomeSource(ledgerId, true),
    sessionId: terms.sessionId,
    show: terms.show && pays,
    mayBeEmpty: true,
  });
}
