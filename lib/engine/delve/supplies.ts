import { say } from '../events';
import { itemChanges } from '../ledger/share-out';
import { writeReceipt } from '../ledger/write-receipt';
import type { Play } from '../play';
import { PURSE, whoIsHere, type Holding, type Party } from '../state/party';
import { sameName } from '../words';
import { tellOfDelve } from './in-the-site';

export const SPIKE = 'Iron spike';

/** What those who are here have of an item, the party's common stock first. */
export function suppliesOf(party: Party, item: string): Holding[] {
  return [PURSE, ...whoIsHere(party).map(({ id }) => id)].flatMap((holder) =>
    party.holdings.filter(
      (held) => held.holder === holder && held.kind === 'item' && sameName(held.item, item),
    ),
  );
}

/** Many tables do not count their torches, so having none never stops the GM. */
export function expendOne(play: Play, item: string, why: string): void {
  const [held] = suppliesOf(play.state.party, item);
  if (held) {
    const changes = itemChanges(held.holder, [{ name: held.item, count: 1 }], -1);
    writeReceipt(play, { name: why, reason: 'used', changes });
  } else if (play.rules.items.some((name) => sameName(name, item))) {
    tellOfDelve(play, say`${item}: nobody here has any in the ledger`);
  }
}
