import clsx from 'clsx';
import type { ReactElement } from 'react';
import { goldWords, type Budget } from '@/lib/places/stocking/budget';

export function leftWords(left: number): string {
  return left < 0 ? `${goldWords(-left)} over` : `${goldWords(left)} left`;
}

export function BudgetMeter({ budget }: { budget: Budget }): ReactElement {
  const { allowed, placed, left } = budget;
  const part = left < 0 ? 1 : placed / (allowed || 1);
  return (
    <div className="grid gap-1 text-[13px] tabular-nums">
      <p className="flex flex-wrap justify-between gap-x-3">
        <span>
          <b>{goldWords(placed)}</b>{' '}
          <span className="text-soft">placed of {goldWords(allowed)}</span>
        </span>{' '}
        <span className={left < 0 ? 'text-red' : 'text-soft'}>{leftWords(left)}</span>
      </p>
      <div aria-hidden className="bg-ink/10 h-1.5 overflow-hidden rounded-full">
        <div
          className={clsx('h-full', left < 0 ? 'bg-red' : 'bg-amber')}
          style={{ width: `${part * 100}%` }}
        />
      </div>
    </div>
  );
}
