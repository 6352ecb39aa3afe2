import clsx from 'clsx';
import type { ReactElement } from 'react';
import { formatNumber } from '@/lib/engine/words';
import { goldWords, type Budget, type LevelBudget } from '@/lib/places/stocking/budget';

function Meter({ name, budget }: { name: string; budget: Budget }): ReactElement {
  const { placed, allowed, left } = budget;
  const part = placed === 0 ? 0 : Math.min(1, placed / allowed);
  return (
    <div
      role="meter"
      aria-label={`Treasure in ${name}`}
      aria-valuemin={0}
      aria-valuemax={Math.max(allowed, 0)}
      aria-valuenow={Math.max(Math.min(placed, allowed), 0)}
      aria-valuetext={`${formatNumber(placed)} of ${goldWords(allowed)}`}
      className="bg-ink/12 h-1.5 min-w-8 flex-1 overflow-hidden rounded-full"
    >
      <div
        style={{ width: `${part * 100}%` }}
        className={clsx('h-full', left < 0 ? 'bg-red' : 'bg-amber')}
      />
    </div>
  );
}

export function LevelMeter({ name, budget }: { name: string; budget: LevelBudget }): ReactElement {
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

export function SectionMeters({ budget }: { budget: LevelBudget }): ReactElement | null {
  if (budget.sections.length < 2) return null;
  return (
    <ul className="grid max-h-24 grid-cols-2 gap-x-4 gap-y-1 overflow-y-auto text-xs">
      {budget.sections.map((each) => (
        <li key={each.section.id}>
          <p className="flex justify-between gap-2">
            <span className="text-soft truncate">{each.section.name}</span>
            <span
              className={clsx('shrink-0 tabular-nums', each.left < 0 ? 'text-red' : 'text-faint')}
            >
              {goldWords(Math.abs(each.left))} {each.left < 0 ? 'over' : 'left'}
            </span>
          </p>
          <Meter name={each.section.name} budget={each} />
        </li>
      ))}
    </ul>
  );
}
