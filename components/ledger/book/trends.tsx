'use client';

import { ChartLine } from 'lucide-react';
import { lazy, Suspense, type ReactElement } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { useRecords } from '@/lib/client/prep';
import { useLedgerTrend } from '@/lib/client/use-ledger';
import { useTable } from '@/lib/client/use-table';
import { formatCoins, usualCoin } from '@/lib/engine/ledger/coins';
import { holderName } from '@/lib/engine/ledger/holdings';
import { PURSE } from '@/lib/engine/state/party';
import { formatNumber } from '@/lib/engine/words';
import type { LedgerFilter } from '@/lib/formats/ledger/query';
import type { TrendPoint } from '@/lib/formats/ledger/trend';
import { Fold } from '../fold';
import { useAwardsXp } from '../use-awards-xp';
import { dateOf } from '../when';
import { Pending } from './paged';
import type { ChartPoint } from './trend-chart';

// The charting library is large, and most visits to the ledger never open this tab.
const TrendChart = lazy(() => import('./trend-chart'));

interface Measure {
  name: string;
  whose: string;
  read(point: TrendPoint): Pick<ChartPoint, 'value' | 'words'>;
}

function useMeasures({ holder }: LedgerFilter): Measure[] {
  const table = useTable();
  const { rules } = table;
  const who = holder && holderName(table, holder);
  const xp: Measure = {
    name: 'XP',
    whose: who ?? 'Whoever has the most',
    read: (point) => ({ value: point.xp, words: `${formatNumber(point.xp)} XP` }),
  };
  const coin: Measure = {
    name: 'Coin',
    whose: who ?? 'The purse and the heroes together',
    read: (point) => ({
      value: point.coin / usualCoin(rules.coins).worth,
      words: formatCoins(point.coin, rules.coins),
    }),
  };
  return useAwardsXp() && holder !== PURSE ? [xp, coin] : [coin];
}

function Figures({
  points,
  measures,
}: {
  points: TrendPoint[];
  measures: Measure[];
}): ReactElement {
  return (
    <table aria-label="Balances after each entry" className="w-full tabular-nums">
      <thead>
        <tr className="label border-b text-left *:pb-1.5 *:font-semibold">
          <th>Date</th>
          <th>After</th>
          {measures.map(({ name }) => (
            <th key={name} className="text-right">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {points.map((point, index) => (
          <tr key={index} className="border-b *:py-1.5">
            <td className="text-soft pr-3 whitespace-nowrap">{dateOf(point.at)}</td>
            <td className="wrap-anywhere">{point.name}</td>
            {measures.map(({ name, read }) => (
              <td key={name} className="pl-3 text-right whitespace-nowrap">
                {read(point).words}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Trends({ filter }: { filter: LedgerFilter }): ReactElement {
  const { data, error, refetch } = useLedgerTrend(filter);
  const sessions = useRecords('session');
  const measures = useMeasures(filter);
  if (!data) return <Pending error={error} retry={refetch} />;
  const { points } = data;
  const latest = points.at(-1);
  if (!latest || points.length < 2) {
    return (
      <EmptyState icon={ChartLine} title="Too little to chart">
        A line needs two entries of XP or coin. It grows with every night that you play.
      </EmptyState>
    );
  }

  function plot(point: TrendPoint, { read }: Measure): ChartPoint {
    const session = sessions?.find(({ id }) => id === point.sessionId);
    return { name: point.name, night: session ? `Session ${session.number}` : '', ...read(point) };
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      {measures.map((measure) => (
        <figure key={measure.name} className="card">
          <figcaption className="mb-1 flex items-baseline gap-2.5">
            <span className="label">{measure.name} over time</span>
            <span className="text-soft flex-1 truncate text-[13px]">{measure.whose}</span>
            <b className="tabular-nums">{measure.read(latest).words}</b>
          </figcaption>
          <div aria-hidden className="h-48">
            <Suspense>
              <TrendChart points={points.map((point) => plot(point, measure))} />
            </Suspense>
          </div>
        </figure>
      ))}
      <Fold title="The same figures as a table">
        <Figures points={points} measures={measures} />
      </Fold>
    </div>
  );
}
