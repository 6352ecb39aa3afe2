import { formatCoins } from '@/lib/engine/ledger/coins';
import { describeAmount, holderName, purseInWords } from '@/lib/engine/ledger/holdings';
import { coinChange } from '@/lib/engine/ledger/share-out';
import { writeReceipt } from '@/lib/engine/ledger/write-receipt';
import type { Play } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { PURSE } from '@/lib/engine/state/party';
import { capitalised } from '@/lib/engine/words';
import type { PartyCommandOf } from '../party/commands';
import { findGear } from './catalogue';

export function buy(
  play: Play,
  { item, count, holder, payer = holder }: PartyCommandOf<'buy'>,
): string {
  const { coins } = play.rules;
  const { name, price } = findGear(play, item) ?? refuse(`${item} is not in the gear list.`);
  if (price === null) refuse(`${name} has no price. Give it one first.`);
  const bought = { holder, kind: 'item', item: name, amount: count };
  const taker = holder === PURSE ? purseInWords(play.rules) : holderName(play, holder);
  const deed = `buying ${describeAmount(bought, coins)} for ${taker}`;
  const cost = price * count;
  writeReceipt(play, {
    name: capitalised(deed),
    reason: 'spent',
    changes: [coinChange(payer, -cost), bought],
    working:
      count > 1 ? [`${count} × ${formatCoins(price, coins)} = ${formatCoins(cost, coins)}`] : [],
  });
  return deed;
}
