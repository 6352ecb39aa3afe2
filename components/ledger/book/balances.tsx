'use client';

import Link from 'next/link';
import type { ReactElement } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { formatCoins } from '@/lib/engine/ledger/coins';
import { balanceOf, describeAmount, itemsOf } from '@/lib/engine/ledger/holdings';
import { sumOf } from '@/lib/engine/numbers';
import { PURSE, shareOf } from '@/lib/engine/state/party';
import { counted, formatNumber } from '@/lib/engine/words';
import { Advancement } from '../advancement';
import { useAwardsXp } from '../use-awards-xp';

export function Balances(): ReactElement {
  const { home } = useCampaign();
  const { state, rules } = useTable();
  const { party } = state;
  const { heroesHoldGoods } = rules.economy;
  const ownMeasures = party.holdings.filter(
    ({ holder, kind }) => holder === PURSE && kind !== 'coin' && kind !== 'item',
  );
  const awardsXp = useAwardsXp();
  const coinOf = (holder: string): string =>
    formatCoins(balanceOf(party, holder, 'coin'), rules.coins);
  const items = sumOf(itemsOf(party, PURSE), ({ amount }) => amount);
  const heroes = party.heroes.filter(
    (hero) =>
      (shareOf(hero) > 0 && !hero.fallen) ||
      party.holdings.some(({ holder }) => holder === hero.id),
  );

  return (
    <section aria-label="Balances" className="card px-4 py-3.5 tabular-nums">
      <h2 className="label">The purse</h2>
      <p className="font-title text-2xl font-semibold">{coinOf(PURSE)}</p>
      <Link href={`${home}/party`} className="named text-soft inline-block min-h-6 text-[13px]">
        {items > 0
          ? `and ${counted(items, 'item')}`
          : heroesHoldGoods
            ? 'Give, split or spend'
            : 'and no items'}
      </Link>
      {ownMeasures.length > 0 && (
        <p className="text-soft text-[13px]">
          {ownMeasures.map((held) => describeAmount(held, rules.coins)).join(' · ')}
        </p>
      )}
      <ul className="mt-1.5 -mb-2 grid gap-x-6 @lg:grid-cols-2 @4xl:grid-cols-1">
        {heroes.map((hero) => (
          <li key={hero.id} className="min-w-0 border-t py-2">
            <p className="flex justify-between gap-3">
              <b className="min-w-0 wrap-anywhere">{hero.name}</b>
              {heroesHoldGoods && <span className="shrink-0">{coinOf(hero.id)}</span>}
            </p>
            {awardsXp && (
              <p className="flex flex-wrap items-baseline justify-between gap-x-3">
                <span className="text-soft text-[13px]">
                  {formatNumber(balanceOf(party, hero.id, 'xp'))} XP
                </span>
                {!hero.fallen && <Advancement hero={hero} />}
              </p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
