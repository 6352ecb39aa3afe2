import type { Table } from '../actors';
import { say } from '../events';
import { itemsOf } from '../ledger/holdings';
import { itemChanges } from '../ledger/share-out';
import { writeReceipt } from '../ledger/write-receipt';
import type { Play } from '../play';
import { PURSE, whoIsHere, type Holding } from '../state/party';
import { sameName } from '../words';
import { tellOfDelve } from './in-the-site';

export const SPIKE = 'Iron spike';

/** What those who are here carry of an item, the party's common stock first. */
export function suppliesOf(table: Table, item: string): Holding[] {
  const { party } = table.state;
  return [PURSE, ...whoIsHere(party).map(({ id }) => id)]
    .flatMap((holder) => itemsOf(party, holder).filter((held) => sameName(held.item, item)))
    .map((held) => ({ ...held, amount: table.rules.carriedOf?.(table, held) ?? held.amount }))
    .filter(({ amount }) => amount > 0);
}

/** Many tables do not count their torches, so having none never stops the GM. */
export function expendOne(play: Play, item: string, why: string): void {
  const [held] = suppliesOf(play, item);
  if (held) {
    const changes = itemChanges(held.holder, [{ name: held.item, count: 1 }], -1);
    writeReceipt(play, { name: why, reason: 'used', changes });
  } else if (play.rules.items.some((name) => sameName(name, item))) {
    tellOfDelve(play, say`${item}: nobody here has any in the ledger`);
  }
}
