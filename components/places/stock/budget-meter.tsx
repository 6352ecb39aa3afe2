import clsx from 'clsx';
import type { ReactElement } from 'react';
import { formatNumber } from '@/lib/engine/words';
import { goldWords, type Budget } from '@/lib/places/stocking/budget';

export function leftWords(left: number): string {
  return left < 0 ? `${goldWords(-left)} over` : `${goldWords(left)} left`;
}

interface MeterProps {
  /** The level or section whose budget it is. */
  name: string;
  budget: Budget;
}

function Meter({ name, budget }: MeterProps): ReactElement {
  const { placed, allowed, left } = budget;
  const part = left < 0 ? 1 : placed / (allowed || 1);
  return (
    <div
      role="meter"
      aria-label={`Treasure in ${name}`}
      aria-valuemin={0}
      aria-valuemax={Math.max(allowed, 0)}
      aria-valuenow={Math.max(Math.min(placed, allowed), 0)}
      aria-valuetext={`${formatNumber(placed)} of ${goldWords(allowed)}`}
      className="bg-ink/12 h-1.5 min-w-8 grow overflow-hidden rounded-full"
    >
      <div
        style={{ width: `${part * 100}%` }}
        className={clsx('h-full', left < 0 ? 'bg-red' : 'bg-amber')}
      />
    </div>
  );
}

export function BudgetMeter({ name, budget }: MeterProps): ReactElement {
  const { allowed, placed, left } = budget;
  return (
    <div className="grid gap-1 text-[13px] tabular-nums">
      <p className="flex flex-wrap justify-between gap-x-3">
        <span>
          <b>{goldWords(placed)}</b>{' '}
          <span className="text-soft">placed of {goldWords(allowed)}</span>
        </span>{' '}
        <span className={left < 0 ? 'text-red' : 'text-soft'}>{leftWords(left)}</span>
      </p>
      <Meter name={name} budget={budget} />
    </div>
  );
}

/** For a line that it shares with other things. */
export function LevelMeter({ name, budget }: MeterProps): ReactElement {
  return (
    <>
      <Meter name={name} budget={budget} />
      <p className="text-soft tabular-nums">
        <b className="text-ink font-semibold">{formatNumber(budget.placed)}</b> of{' '}
        {goldWords(budget.allowed)}
      </p>
    </>
  );
}
