import { splitEvenly } from '@/lib/engine/ledger/split';
import type { RulesPart, WhiteboxPlay } from '../types';
import { COINS } from './coins';
import type { HaulCommand } from './commands';

export const rewardRules: RulesPart<'coins' | 'economy' | 'awardsXp' | 'workReward'> = {
  coins: COINS,
  economy: { purseName: 'The party', heroesHoldGoods: true, splitsXp: true },
  awardsXp: () => true,
  workReward: (_, { xp, coin }, recipients) => ({
    xp: splitEvenly(
      xp,
      recipients.map(({ share }) => share),
    ).amounts,
    coin,
    working: [],
  }),
};

export function runHaul(_: WhiteboxPlay, command: HaulCommand): string {
  return command.type;
}
