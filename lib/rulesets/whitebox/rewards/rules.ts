import { formatNumber } from '@/lib/engine/words';
import { houseOf } from '../settings';
import type { RulesPart } from '../types';
import { COINS } from './coins';
import { treasureGained } from './follow-ledger';
import { workReward, xpWords } from './share-xp';

export { bringHome as runHaul } from './bring-home';

export const rewardRules: RulesPart<
  | 'coins'
  | 'economy'
  | 'awardsXp'
  | 'gainsXp'
  | 'workReward'
  | 'paysForTreasure'
  | 'treasureGained'
  | 'guardedGold'
> = {
  coins: COINS,
  economy: { purseName: 'The party', heroesHoldGoods: true, splitsXp: true },
  awardsXp: () => true,
  gainsXp: ({ fallen }) => !fallen,
  workReward,
  paysForTreasure: (settings) => houseOf(settings).xpPerGold > 0,
  treasureGained,

  guardedGold(xp, settings, dice) {
    const face = dice(6);
    const times = houseOf(settings).guardedTimes[face - 1] ?? 0;
    const gold = xp * times;
    const working = `d6 (${face}) gives ${xpWords(xp)} × ${times} = ${formatNumber(gold)} gp`;
    return { gold, working };
  },
};
