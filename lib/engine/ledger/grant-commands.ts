import { z } from 'zod';
import { findRecord } from '@/lib/prep/records';
import { idSchema, nameSchema } from '@/lib/prep/records/fields';
import { prizeSchema } from '@/lib/prep/records/reward';
import { defineCommand } from '../command';
import { rewardTopic } from '../history';
import { refuse } from '../refusal';
import { shareOut, sharingSchema } from './share-out';
import { writeReceipt } from './write-receipt';

export const grantReward = defineCommand({
  schema: sharingSchema.extend({ type: z.literal('reward.grant'), rewardId: idSchema }),
  topic: ({ rewardId }) => rewardTopic(rewardId),
  run(play, { rewardId, sessionId, show, ...sharing }) {
    const reward = findRecord(play.prep, 'reward', rewardId);
    if (!reward) refuse('That reward is no longer in the prep.');
    const { name } = reward;
    const source = rewardTopic(rewardId);
    if (play.recalled.some((row) => row.source === source)) {
      refuse(`"${name}" has been granted already. Its receipt is in the ledger.`);
    }
    const shares = shareOut(play, reward, sharing, { kind: 'prep' });
    writeReceipt(play, { name, reason: 'reward', source, sessionId, show, ...shares });
    return `granting ${name}`;
  },
});

/** A reward, or an opening balance, that was never in the prep. */
export const enterReward = defineCommand({
  schema: sharingSchema.extend({
    type: z.literal('ledger.gain'),
    name: nameSchema,
    reason: z.enum(['reward', 'opening', 'correction']).default('reward'),
    prize: prizeSchema,
  }),
  run(play, { name, reason, prize, sessionId, show, ...sharing }) {
    const shares = shareOut(play, prize, sharing, { kind: 'typed' });
    writeReceipt(play, { name, reason, sessionId, show, ...shares });
    return `granting ${name}`;
  },
});
