'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { useSessionNames } from '@/components/ledger/book/use-session-names';
import { DiceText } from '@/components/table/rollable';
import type { Fact } from '@/lib/prep/records/fact';
import { Tick } from '@/components/ui/tick';
import { useProgress, useStorySend } from '../use-story';

/** `isNamed` is false under a heading that has given the fact already. */
export function FactLine({
  fact,
  isNamed = true,
}: {
  fact: Fact;
  isNamed?: boolean;
}): ReactElement {
  const send = useStorySend();
  const nameOfNight = useSessionNames();
  const learned = useProgress().factsLearned.find(({ factId }) => factId === fact.id);
  return (
    <div className="flex gap-[9px]">
      <Tick
        label={`Learned: ${fact.name}`}
        isTicked={learned !== undefined}
        onClick={() => send({ type: 'fact.learn', factId: fact.id, learned: !learned })}
      />
      <div className="min-w-0 wrap-anywhere">
        {isNamed && <p className={clsx(learned && 'text-soft')}>{fact.name}</p>}
        {!isNamed && !learned && <p>Not yet learned</p>}
        {learned && (
          <p className={clsx('text-green', isNamed && 'text-xs')}>
            Learned{learned.sessionId && ` in ${nameOfNight(learned.sessionId)}`}
          </p>
        )}
        {fact.note && (
          <p className="text-soft text-[13px]">
            <DiceText text={fact.note} label={fact.name} />
          </p>
        )}
      </div>
    </div>
  );
}
