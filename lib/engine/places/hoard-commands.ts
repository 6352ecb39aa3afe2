import * as z from 'zod';
import { hoardsOf } from '@/lib/places/contents';
import { hoardLineWords, inSmallestCoin, worthWords } from '@/lib/places/hoard-words';
import { roomTitle } from '@/lib/places/site';
import { idSchema } from '@/lib/prep/records/fields';
import { worthOf } from '@/lib/prep/records/hoard';
import { defineCommand } from '../command';
import { shareOut, sharingSchema } from '../ledger/share-out';
import { declareTreasure } from '../ledger/treasure';
import { writeReceipt } from '../ledger/write-receipt';
import { refuse } from '../refusal';
import { stateOfSite } from '../state/table-state';
import { hoardTopic, markHoard, standingTakings } from './hoard-payments';
import { prizeOfHoard } from './hoard-prize';
import { requireSite } from './site-in-play';

export const takeHoard = defineCommand({
  schema: sharingSchema.extend({
    type: z.literal('hoard.take'),
    siteId: idSchema,
    hoardId: idSchema,
  }),
  topic: ({ siteId, hoardId }) => hoardTopic({ siteId, id: hoardId }),
  run(play, { siteId, hoardId, sessionId, show, ...sharing }) {
    const site = requireSite(play, siteId);
    const hoard = hoardsOf(site, stateOfSite(play.state, siteId)).find(({ id }) => id === hoardId);
    const room = site.room(hoard?.roomId);
    if (!hoard || !room) refuse('That hoard is no longer there.');
    if (standingTakings(play.recalled).length > 0) {
      refuse(`"${hoard.name}" has been taken already. Its receipt is in the ledger.`);
    }

    const { coins } = play.rules;
    const prize = prizeOfHoard(hoard, coins);
    if (prize.coin === 0 && prize.items.length === 0) refuse(`"${hoard.name}" holds nothing.`);
    // It came out of a budget at this worth, so no rule set scales it.
    const { changes, working } = shareOut(play, prize, sharing, { kind: 'typed' });
    const asFound = hoard.lines
      .filter(({ type }) => type === 'coins')
      .map((line) => `${hoardLineWords(line)} = ${worthWords(line.worth, coins)}`);
    const topic = hoardTopic(hoard);
    // A hoard that was put back can be taken again.
    const source = `${topic}:${play.recalled.length}`;
    const name = `${roomTitle(room)}: ${hoard.name}`;
    const worth = inSmallestCoin(worthOf(hoard), coins);
    const asTreasure = declareTreasure(play, { source, name, worth });
    writeReceipt(play, {
      name,
      reason: 'reward',
      changes,
      working: [...asFound, ...working, ...asTreasure],
      source,
      topic,
      sessionId,
      show,
    });
    markHoard(play, hoard, true);
    return `taking ${hoard.name}`;
  },
});
