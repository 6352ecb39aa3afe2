import type { Coin } from '@/lib/engine/ledger/coins';
import { describeShares } from '@/lib/engine/ledger/share-out';
import { splitEvenly } from '@/lib/engine/ledger/split';
import type { Recipient, RewardSums } from '@/lib/engine/rule-set';
import { FULL_SHARE } from '@/lib/engine/state/party';
import { formatNumber } from '@/lib/engine/words';
import type { Prize } from '@/lib/prep/records/reward';
import { levelForXp, MAX_LEVEL, xpForLevel } from './experience';
import type { HeroSheet } from './hero';
import type { FifthSettings } from './types';

export const COINS: readonly Coin[] = [
  { code: 'pp', name: 'platinum', worth: 1000, everyday: false },
  { code: 'gp', name: 'gold', worth: 100, everyday: true },
  { code: 'ep', name: 'electrum', worth: 50, everyday: false },
  { code: 'sp', name: 'silver', worth: 10, everyday: true },
  { code: 'cp', name: 'copper', worth: 1, everyday: true },
];

function shareXp({ xp, xpMode }: Prize, recipients: Recipient[]): Omit<RewardSums, 'coin'> {
  const shares = recipients.map(({ share }) => share);
  const partShares = recipients
    .filter(({ share }) => share !== FULL_SHARE)
    .map(({ name, share }) => `${name} takes ${share}% of a share`);

  if (xpMode === 'split' && recipients.length === 1) return { xp: [xp], working: [] };
  if (xpMode === 'each') {
    return {
      xp: shares.map((share) => Math.floor((xp * share) / FULL_SHARE)),
      working: [`${formatNumber(xp)} XP each`, ...partShares],
    };
  }
  const { amounts, remainder } = splitEvenly(xp, shares);
  const oneShare = Math.floor((xp * FULL_SHARE) / shares.reduce((sum, share) => sum + share, 0));
  const sum = `${formatNumber(xp)} XP ÷ ${describeShares(recipients)} = ${formatNumber(oneShare)} XP`;
  return { xp: amounts, working: [remainder > 0 ? `${sum}, rounded down` : sum, ...partShares] };
}

export function workReward(
  prize: Prize,
  recipients: Recipient[],
  settings: FifthSettings,
): RewardSums {
  if (prize.xp > 0 && !settings.milestones)
    return { ...shareXp(prize, recipients), coin: prize.coin };
  const working = prize.xp > 0 ? ['No XP: this campaign levels by milestones'] : [];
  return { xp: recipients.map(() => 0), coin: prize.coin, working };
}

export function advancement(
  { level }: HeroSheet,
  xp: number,
  cap = MAX_LEVEL,
): { canLevel: boolean; note: string } {
  const earned = Math.min(levelForXp(xp), cap);
  if (earned > level) return { canLevel: true, note: `Ready for level ${earned}` };
  if (level >= MAX_LEVEL) return { canLevel: false, note: 'At the highest level' };
  const note = `${formatNumber(xpForLevel(level + 1) - xp)} XP to level ${level + 1}`;
  return { canLevel: false, note };
}
