'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { useTable } from '@/lib/client/use-table';
import type { Hero } from '@/lib/engine/state/party';
import { BANDS, burdenOf, burdenWorking, FULL_MOVE } from '@/lib/rulesets/whitebox/gear/burden';
import { weightWords } from '@/lib/rulesets/whitebox/gear/weight';
import { useCoinsPerWeight } from './use-burdens';

/** Someone's movement, the Weight behind it, and the Weight at which each movement ends. */
export function BurdenLine({ hero, isBrief }: { hero: Hero; isBrief?: boolean }): ReactElement {
  const burden = burdenOf(useTable(), hero, useCoinsPerWeight());
  const { move, total, load, isOverloaded } = burden;
  const limit = BANDS.find((band) => band.move === move)?.loads ?? 1;
  const limits = BANDS.map((band) => `Move ${band.move} up to ${weightWords(load * band.loads)}`);
  const tone = isOverloaded ? 'text-red' : move < FULL_MOVE && 'text-amber';
  return (
    <div title={[burdenWorking(burden), ...limits].join('\n')} className="text-[13px] tabular-nums">
      <p>
        <b className={clsx(tone)}>
          Move {move}
          {isOverloaded && ', overloaded'}
        </b>{' '}
        · carries {weightWords(total)} Weight{' '}
        <span className="text-soft">
          ({move < FULL_MOVE ? 'slowed' : 'slows'} past {weightWords(load)})
        </span>
      </p>
      {!isBrief && (
        <p className="text-soft text-xs">
          {burdenWorking(burden)}
          {!isOverloaded && total > 0 && ` · ${weightWords(load * limit - total)} to spare`}
        </p>
      )}
    </div>
  );
}
