import * as z from 'zod';
import { findRecord } from '@/lib/prep/records';
import { idSchema, nameSchema } from '@/lib/prep/records/fields';
import { prizeSchema } from '@/lib/prep/records/reward';
import { requireHero } from '../actors';
import { defineCommand } from '../command';
import { rewardTopic } from '../history';
import { refuse } from '../refusal';
import { purseInWords } from './holdings';
import { shareOut, sharingSchema, wholeCoin, type Shares } from './share-out';
import { declareTreasure } from './treasure';
import { typedSource, writeReceipt } from './write-receipt';

const grantSchema = sharingSchema.extend({
  /** False keeps its coin from earning XP, under rules that pay for treasure. */
  isTreasure: z.boolean().optional(),
});

/** A reward's items have no price, and so are no treasure. */
function coinAmong({ changes }: Shares): Shares['changes'] {
  return changes.filter(({ kind }) => kind === 'coin');
}

export const grantReward = defineCommand({
  schema: grantSchema.extend({ type: z.literal('reward.grant'), rewardId: idSchema }),
  topic: ({ rewardId }) => rewardTopic(rewardId),
  run(play, { rewardId, sessionId, show, isTreasure = true, ...sharing }) {
    const reward = findRecord(play.prep, 'reward', rewardId);
    if (!reward) refuse('That reward is no longer in the prep.');
    const { name } = reward;
    const source = rewardTopic(rewardId);
    if (play.recalled.some((row) => row.source === source)) {
      refuse(`"${name}" has been granted already. Its receipt is in the ledger.`);
    }
    const { coin, working } = wholeCoin(play, reward, sharing.heroIds);
    const shares = shareOut(play, { ...reward, coin }, sharing, { kind: 'prep' });
    shares.working.unshift(...working);
    if (isTreasure) {
      const treasure = { source, name, worth: coin, held: coinAmong(shares) };
      shares.working.push(...declareTreasure(play, treasure));
    }
    writeReceipt(play, { name, reason: 'reward', source, sessionId, show, ...shares });
    return `granting ${name}`;
  },
});

/** A reward, or an opening balance, that was never in the prep. */
export const enterReward = defineCommand({
  schema: grantSchema.extend({
    type: z.literal('ledger.gain'),
    name: nameSchema,
    reason: z.enum(['reward', 'opening', 'correction']).default('reward'),
    prize: prizeSchema,
  }),
  run(play, { name, reason, prize, sessionId, show, isTreasure = true, ...sharing }) {
    const source = typedSource(play);
    const isBookkeeping = reason !== 'reward';
    const shares = shareOut(play, prize, sharing, { kind: 'typed', isBookkeeping });
    if (isTreasure && !isBookkeeping) {
      const treasure = { source, name, worth: prize.coin, held: coinAmong(shares) };
      shares.working.push(...declareTreasure(play, treasure));
    }
    writeReceipt(play, { name, reason, source, sessionId, show, ...shares });
    if (reason !== 'opening') return `granting ${name}`;
    const [only, ...others] = sharing.heroIds ?? [];
    const whose =
      only && others.length === 0 ? requireHero(play, only).name : purseInWords(play.rules);
    return `${whose}’s opening balance`;
  },
});
