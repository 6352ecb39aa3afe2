'use client';

import { Fragment, type ReactElement } from 'react';
import { ConditionName } from '@/components/table/condition-name';
import { DiceText } from '@/components/table/rollable';
import type { Check } from '@/lib/prep/records/check';
import { costsOf } from './check-words';

/** "1d6 poison, poisoned", with live dice and conditions. */
export function Consequence({ check }: { check: Check }): ReactElement {
  const { name, halfOnSuccess } = check;
  const { damage, condition, failure, penalty } = costsOf(check);
  const parts = [
    damage && (
      <>
        <DiceText text={damage} label={name} />
        {halfOnSuccess && (
          <span className="text-soft">
            {' '}
            <span className="whitespace-nowrap">(or half)</span>
          </span>
        )}
      </>
    ),
    condition && (
      <span className="lowercase *:lowercase">
        <ConditionName name={condition} />
      </span>
    ),
    failure && <DiceText text={penalty ? failure.replace(/\.$/, '') : failure} label={name} />,
    penalty,
  ].filter(Boolean);

  return (
    <>
      {parts.map((part, index) => (
        <Fragment key={index}>
          {index > 0 && ', '}
          {part}
        </Fragment>
      ))}
    </>
  );
}
