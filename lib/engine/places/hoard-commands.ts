import * as z from 'zod';
import { hoardsOf } from '@/lib/places/contents';
import { linesOf, partsTaken } from '@/lib/places/hoard-parts';
import { hoardLineWords, inSmallestCoin, worthWords } from '@/lib/places/hoard-words';
import { roomTitle } from '@/lib/places/site';
import { idSchema } from '@/lib/prep/records/fields';
import { worthOf } from '@/lib/prep/records/hoard';
import { defineCommand } from '../command';
import { shareOut, sharingSchema } from '../ledger/share-out';
import { declareTreasure } from '../ledger/treasure';
import { writeReceipt } from '../ledger/write-receipt';
import { sumOf } from '../numbers';
import { refuse } from '../refusal';
import { stateOfSite } from '../state/table-state';
import { followTakings, hoardTopic, standingTakings } from './hoard-payments';
import { prizeOfHoard } from './hoard-prize';
import { requireSite } from './site-in-play';

export const takeHoard = defineCommand({
  schema: sharingSchema.extend({
    type: z.literal('hoard.take'),
    siteId: idSchema,
    hoardId: idSchema,
    /** The keys of the lines that stay in the room. */
    leaving: z.array(z.string().max(300)).max(100).default([]),
  }),
  topic: ({ siteId, hoardId }) => hoardTopic({ siteId, id: hoardId }),
  run(play, { siteId, hoardId, leaving, sessionId, show, ...sharing }) {
    const site = requireSite(play, siteId);
    const state = stateOfSite(play.state, siteId);
    const hoard = hoardsOf(site, state).find(({ id }) => id === hoardId);
    const room = site.room(hoard?.roomId);
    if (!hoard || !room) refuse('That hoard is no longer there.');
    const earlier = partsTaken(state, hoardId);
    if (
      state.hoardsTaken.includes(hoardId) ||
      standingTakings(play.recalled).length > earlier.length
    ) {
      refuse(`"${hoard.name}" has been taken already. Its receipt is in the ledger.`);
    }

    const left = linesOf(hoard, state).filter(({ isTaken }) => !isTaken);
    const chosen = left.filter(({ key }) => !leaving.includes(key));
    if (chosen.length === 0 && left.length > 0) refuse('Choose something to take.');
    const taken = { ...hoard, lines: chosen.map(({ line }) => line) };
    const isPart = earlier.length > 0 || chosen.length < left.length;

    const { coins } = play.rules;
    const prize = prizeOfHoard(taken, coins);
    if (prize.coin === 0 && prize.items.length === 0) refuse(`"${hoard.name}" holds nothing.`);
    // It came out of a budget at this worth, so no rule set scales it.
    const { changes, working } = shareOut(play, prize, sharing, { kind: 'typed' });
    const money = taken.lines.filter(({ type }) => type === 'coins');
    const asFound = money.map(
      (line) => `${hoardLineWords(line)} = ${worthWords(line.worth, coins)}`,
    );
    const topic = hoardTopic(hoard);
    // A hoard that was put back can be taken again.
    const source = `${topic}:${play.recalled.length}${isPart ? ':part' : ''}`;
    const name = `${roomTitle(room)}: ${hoard.name}`;
    const worth = inSmallestCoin(worthOf(taken), coins);
    const coinCount = sumOf(money, ({ count }) => count);
    const asTreasure = declareTreasure(play, { source, name, worth, held: changes, coinCount });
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
    const lines = chosen.map(({ key }) => key);
    const outOf = left.length + sumOf(earlier, (part) => part.lines.length);
    followTakings(
      play,
      hoard,
      isPart ? { hoardId, source, lines, outOf, stands: true } : undefined,
    );
    return `taking ${hoard.name}`;
  },
});
