import type { Command } from '../commands';
import type { LogEntry } from '../log';
import { PURSE } from '../state/party';

/** The id of the hero whose arrival `joining` tells. */
export function arrivalIn(joining: LogEntry): string | undefined {
  return joining.events
    .flatMap(({ text }) => text)
    .flatMap((part) => (typeof part === 'string' ? [] : (part.actorId ?? [])))[0];
}

/** The opening balance of the hero whose arrival `joining` tells. Null if there is none to write. */
export function openingBalance(
  joining: LogEntry,
  { xp, coin }: { xp: number; coin: number },
): Command | null {
  const heroId = arrivalIn(joining);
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

export function openingPurse(coin: number): Command {
  return {
    type: 'ledger.gain',
    name: 'Opening balance',
    reason: 'opening',
    prize: { xp: 0, xpMode: 'split', coin, items: [] },
    coinTo: PURSE,
  };
}
