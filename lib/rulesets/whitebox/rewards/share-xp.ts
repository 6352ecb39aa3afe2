import { requireHero } from '@/lib/engine/actors';
import { describeShares } from '@/lib/engine/ledger/share-out';
import { splitEvenly } from '@/lib/engine/ledger/split';
import { refuse } from '@/lib/engine/refusal';
import type { Recipient, RewardCause, RewardSums } from '@/lib/engine/rule-set';
import { FULL_SHARE } from '@/lib/engine/state/party';
import { formatNumber } from '@/lib/engine/words';
import type { Prize } from '@/lib/prep/records/reward';
import { heroSheetSchema } from '../hero';
import type { WhiteboxPlay } from '../types';

/** Rounded down. Big integers keep a great hoard exact. */
export function percentOf(amount: number, percent: number): number {
  return Number((BigInt(amount) * BigInt(percent)) / 100n);
}

export function xpWords(xp: number): string {
  return `${formatNumber(xp)} XP`;
}

function divide(
  { xp, xpMode }: Prize,
  recipients: Recipient[],
): { amounts: number[]; working: string } {
  const shares = recipients.map(({ share }) => share);
  if (xpMode === 'each') {
    return { amounts: shares.map((share) => percentOf(xp, share)), working: `${xpWords(xp)} each` };
  }
  const { amounts } = splitEvenly(xp, shares);
  if (recipients.length === 1) return { amounts, working: `${xpWords(xp)}, with nobody to share` };
  const allShares = shares.reduce((sum, share) => sum + share, 0);
  const oneShare = Math.floor((xp * FULL_SHARE) / allShares);
  const rounded = oneShare * allShares === xp * FULL_SHARE ? '' : ', rounded down';
  const sum = `${xpWords(xp)} ÷ ${describeShares(recipients)} = ${xpWords(oneShare)}`;
  return { amounts, working: sum + rounded };
}

function shareWords(share: number): string {
  if (share === FULL_SHARE) return 'a share';
  return share * 2 === FULL_SHARE ? 'half a share' : `${share}% of a share`;
}

function bonusWords(bonus: number, gained: number): string {
  if (bonus === 0) return '';
  return `, ${bonus < 0 ? '−' : '+'}${Math.abs(bonus)}% = ${xpWords(gained)}`;
}

/** Shares first, and then each hero's own bonus, rounding down at both steps. */
export function workReward(
  play: WhiteboxPlay,
  prize: Prize,
  recipients: Recipient[],
  cause: RewardCause,
): RewardSums {
  const { coin } = prize;
  if (prize.xp === 0) return { xp: recipients.map(() => 0), coin, working: [] };
  if (cause.kind === 'typed' && cause.isBookkeeping) {
    return { xp: divide(prize, recipients).amounts, coin, working: [] };
  }

  const living = recipients.filter(({ id }) => !requireHero(play, id).fallen);
  if (living.length === 0) refuse('The dead gain no XP. Choose someone who is alive.');
  const { amounts, working } = divide(prize, living);
  const gains = recipients.map((recipient): { xp: number; step?: string } => {
    const { id, name, share } = recipient;
    const amount = amounts[living.indexOf(recipient)];
    if (amount === undefined) return { xp: 0, step: `${name} is dead, and gains nothing` };
    const { xpBonus } = heroSheetSchema.parse(requireHero(play, id).sheet);
    const xp = percentOf(amount, 100 + xpBonus);
    // The division has said what a plain share is.
    if (share === FULL_SHARE && xpBonus === 0) return { xp };
    const part = living.length === 1 && prize.xpMode === 'split' ? 'all of it' : shareWords(share);
    return { xp, step: `${name}: ${part} is ${xpWords(amount)}${bonusWords(xpBonus, xp)}` };
  });
  return {
    xp: gains.map(({ xp }) => xp),
    coin,
    working: [working, ...gains.flatMap(({ step }) => step ?? [])],
  };
}
