'use client';

import { Fragment, type ReactElement } from 'react';
import type { Check } from '@/lib/prep/records/check';
import { hasConsequence, passiveWords, stepsOf } from './check-words';
import { Consequence } from './consequence';
import { PassiveChip } from './passive-chip';
import { RollButton } from './roll-button';
import { useToldCheck } from './use-told-check';

/** A check in one line, under the read-aloud that calls for it. */
export function CheckCue({
  check,
  sessionId,
}: {
  check: Check;
  sessionId: string | undefined;
}): ReactElement {
  const { told, swaying } = useToldCheck(check);
  return (
    <span className="text-soft font-sans text-sm wrap-anywhere">
      <b className="text-ink">{check.name}</b>
      {swaying && ` · ${swaying}`}
      {check.passive !== null && (
        <>
          {' · '}passive {passiveWords(check)} <PassiveChip check={check} />
        </>
      )}
      {stepsOf(check).map((step, index) => (
        <Fragment key={step}>
          {index === 0 ? ' · ' : ', then '}
          <RollButton check={check} step={step} sessionId={sessionId} />
        </Fragment>
      ))}
      {hasConsequence(told) && (
        <>
          {' · '}on a failure, <Consequence check={told} />
        </>
      )}
    </span>
  );
}
