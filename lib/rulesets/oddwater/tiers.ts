import * as z from 'zod';

export const TIER_IDS = ['basic', 'advanced', 'expert', 'master', 'master+'] as const;

export const tierSchema = z.enum(TIER_IDS, 'That is no tier.');

export type Tier = z.infer<typeof tierSchema>;

interface TierFigures {
  name: string;
  hpPercent: number;
  ac: number;
  attack: number;
  damage: number;
  rewardPercent: number;
}

/** The guide's own figures. What a tier adds to status chances is a house value. */
export const TIERS: Record<Tier, TierFigures> = {
  basic: { name: 'Basic', hpPercent: 100, ac: 0, attack: 0, damage: 0, rewardPercent: 100 },
  advanced: { name: 'Advanced', hpPercent: 220, ac: 5, attack: 4, damage: 4, rewardPercent: 180 },
  expert: { name: 'Expert', hpPercent: 330, ac: 11, attack: 7, damage: 8, rewardPercent: 280 },
  master: { name: 'Master', hpPercent: 450, ac: 13, attack: 9, damage: 10, rewardPercent: 400 },
  'master+': {
    name: 'Master+',
    hpPercent: 600,
    ac: 15,
    attack: 10,
    damage: 14,
    rewardPercent: 600,
  },
};
