import * as z from 'zod';
import { idSchema, nameSchema, optionalNameSchema } from '@/lib/prep/records/fields';
import { amountSchema, itemsSchema, type Prize } from '@/lib/prep/records/reward';
import { defineCommand } from '../command';
import { rowsOfKind } from '../history';
import { followHoardReversal } from '../places/hoard-payments';
import type { Play } from '../play';
import { refuse } from '../refusal';
import { PURSE, type Holding } from '../state/party';
import { followReversal } from '../story/thread-payments';
import { capitalised, listOf } from '../words';
import { describeAmount, holderName, purseInWords } from './holdings';
import { reversalSource, writeReversal } from './reversal';
import { coinChange, heroIdsSchema, itemChanges, recipientsOf, splitCoin } from './share-out';
import { writeReceipt } from './write-receipt';

const entrySchema = z.object({ sessionId: idSchema.optional() });
const goodsSchema = entrySchema.extend({
  coin: amountSchema.default(0),
  items: itemsSchema.default([]),
});

function goods(holder: string, held: Pick<Prize, 'coin' | 'items'>, sign: 1 | -1): Holding[] {
  return [coinChange(holder, sign * held.coin), ...itemChanges(holder, held.items, sign)];
}

function inWords(play: Play, changes: readonly Holding[]): string {
  return listOf(
    changes
      .filter(({ amount }) => amount !== 0)
      .map((each) => describeAmount({ ...each, amount: Math.abs(each.amount) }, play.rules.coins)),
  );
}

const LOSS_WORDS = { spent: 'spending', lost: 'losing', used: 'using', correction: 'taking back' };

export const takeAway = defineCommand({
  schema: goodsSchema.extend({
    type: z.literal('ledger.lose'),
    reason: z.enum(['spent', 'lost', 'used', 'correction']),
    name: optionalNameSchema,
    holder: idSchema,
    xp: amountSchema.default(0),
    /** What the spending bought. */
    bought: itemsSchema.default([]),
  }),
  run(play, { reason, name, holder, xp, bought, sessionId, ...lost }) {
    const losses = [{ holder, kind: 'xp', item: '', amount: -xp }, ...goods(holder, lost, -1)];
    const deed = `${LOSS_WORDS[reason]} ${inWords(play, losses)}`;
    const changes = [...losses, ...itemChanges(holder, bought)];
    writeReceipt(play, { name: name || capitalised(deed), reason, changes, sessionId });
    return deed;
  },
});

export const give = defineCommand({
  schema: goodsSchema.extend({ type: z.literal('ledger.give'), from: idSchema, to: idSchema }),
  run(play, { from, to, sessionId, ...given }) {
    if (from === to) refuse('Choose someone else to give it to.');
    const gains = goods(to, given, 1);
    const taker = to === PURSE ? purseInWords(play.rules) : holderName(play, to);
    const deed = `giving ${inWords(play, gains)} to ${taker}`;
    const changes = [...goods(from, given, -1), ...gains];
    writeReceipt(play, { name: capitalised(deed), reason: 'given', changes, sessionId });
    return deed;
  },
});

export const splitPurse = defineCommand({
  schema: entrySchema.extend({
    type: z.literal('ledger.split'),
    coin: amountSchema,
    heroIds: heroIdsSchema.optional(),
  }),
  run(play, { coin, heroIds, sessionId }) {
    const taken = coinChange(PURSE, -coin);
    const shares = splitCoin(play, coin, recipientsOf(play, heroIds));
    const deed = `splitting ${inWords(play, [taken])}`;
    const changes = [taken, ...shares.changes];
    writeReceipt(play, { ...shares, name: capitalised(deed), reason: 'split', changes, sessionId });
    return deed;
  },
});

export const sell = defineCommand({
  schema: entrySchema.extend({
    type: z.literal('ledger.sell'),
    holder: idSchema,
    item: nameSchema,
    count: z.int().min(1, 'Sell at least one.'),
    /** For all of them together. */
    price: amountSchema,
  }),
  run(play, { holder, item, count, price, sessionId }) {
    const sold = itemChanges(holder, [{ name: item, count }], -1);
    const deed = `selling ${inWords(play, sold)}`;
    const changes = [...sold, coinChange(holder, price)];
    writeReceipt(play, { name: capitalised(deed), reason: 'sold', changes, sessionId });
    return deed;
  },
});

export const reverseReceipt = defineCommand({
  schema: entrySchema.extend({
    type: z.literal('ledger.reverse'),
    receiptId: idSchema,
    topic: z.string().max(200),
  }),
  topic: ({ topic }) => topic,
  run(play, { receiptId, sessionId }) {
    const row = rowsOfKind(play.recalled, 'receipt').find(({ id }) => id === receiptId);
    if (!row) refuse('That entry is no longer in the ledger.');
    const source = reversalSource(receiptId);
    if (play.recalled.some((other) => other.source === source)) {
      refuse('That entry has been reversed already.');
    }
    writeReversal(play, row, sessionId);
    followReversal(play, row);
    followHoardReversal(play, row);
    return `reversing ${row.body.name}`;
  },
});
