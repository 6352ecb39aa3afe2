import * as z from 'zod';
import { requireActors } from '../actors';
import { defineCommand } from '../command';
import { say } from '../events';
import { notationSchema, targetsSchema } from '../inputs';
import { announce, tell } from '../play';
import { whoOf } from '../words';
import { harmFrom, rollAmount, rollDamage } from './amounts';
import { giveTempHp, heal } from './health';

export const dealDamage = defineCommand({
  schema: z.object({
    type: z.literal('actor.damage'),
    targetIds: targetsSchema,
    /** A number or dice, with its type if it has one: "12 fire". It is rolled once for all. */
    amount: notationSchema,
    /** Those among the targets who saved for half. */
    halvedIds: z.array(z.string()).default([]),
    magical: z.boolean().default(false),
    /** It came from a critical hit, which some rules mind. The amount stands as given. */
    critical: z.boolean().optional(),
  }),
  run(play, { targetIds, amount, halvedIds, magical, critical }) {
    const targets = requireActors(play, targetIds);
    const damage = rollDamage(play, amount);
    for (const target of targets) {
      if (target.hero?.fallen) {
        tell(play, say`${target} has fallen already`);
        continue;
      }
      announce(play, say`${target} is hit.`);
      const harm = harmFrom(damage, halvedIds.includes(target.id), magical);
      play.rules.harm(play, target, { ...harm, critical });
    }
    return `${damage.total} damage to ${whoOf(targets)}`;
  },
});

export const giveHealing = defineCommand({
  schema: z.object({
    type: z.literal('actor.heal'),
    targetIds: targetsSchema,
    amount: notationSchema,
    temporary: z.boolean().default(false),
  }),
  run(play, { targetIds, amount, temporary }) {
    const targets = requireActors(play, targetIds);
    const { total, working } = rollAmount(play, amount);
    for (const target of targets) (temporary ? giveTempHp : heal)(play, target, total, [working]);
    return `${total} ${temporary ? 'temporary HP' : 'healing'} for ${whoOf(targets)}`;
  },
});
