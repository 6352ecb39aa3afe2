import { Fragment, type ReactElement } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import { describeAmount } from '@/lib/engine/ledger/holdings';
import type { RewardPrize } from '@/lib/prep/records/reward';
import { usePayable } from './use-awards-xp';

/** "100 XP each, 18 gp, Potion of healing", with the amounts in bold. */
export function PrizeText({ prize }: { prize: RewardPrize }): ReactElement {
  const { coins, economy } = useCampaign().rules;
  const { xp } = usePayable(prize);
  const amounts = [
    { kind: 'xp', item: '', amount: xp },
    { kind: 'coin', item: '', amount: prize.coin },
    ...prize.items.map(({ name, count }) => ({ kind: 'item', item: name, amount: count })),
  ].filter(({ amount }) => amount > 0);

  return (
    <>
      {amounts.map((amount, index) => (
        <Fragment key={index}>
          {index > 0 && ', '}
          <b>{describeAmount(amount, coins)}</b>
          {amount.kind === 'coin' && prize.coinEach && ' each'}
          {amount.kind === 'xp' &&
            (prize.xpMode === 'split' && economy.splitsXp ? ' to split' : ' each')}
        </Fragment>
      ))}
    </>
  );
}
