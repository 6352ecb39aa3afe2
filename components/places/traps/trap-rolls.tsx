'use client';

import type { ReactElement } from 'react';
import { hasConsequence, passiveWords, stepsOf } from '@/components/prep/checks/check-words';
import { Consequence } from '@/components/prep/checks/consequence';
import { PassiveChip } from '@/components/prep/checks/passive-chip';
import { RollButton } from '@/components/prep/checks/roll-button';
import { useSessionInView } from '@/components/prep/page/page-context';
import { DiceText } from '@/components/table/rollable';
import { checkOfTrap } from '@/lib/places/trap-check';
import type { Trap } from '@/lib/prep/records/trap';
import { TrapFact } from './trap-text';

/** A trap's check, ready to run. */
export function TrapRolls({ trap }: { trap: Trap }): ReactElement {
  const sessionId = useSessionInView()?.id;
  const check = checkOfTrap(trap);
  // A trap's failure is a sentence, which reads badly as the last of a list.
  const harm = { ...check, failure: '' };
  const words = [check.failure, check.ends && `ends ${check.ends}`].filter(Boolean).join(' · ');
  return (
    <>
      <p className="flex flex-wrap items-baseline gap-x-1.5">
        {check.passive !== null && (
          <span>
            Passive {passiveWords(check)} <PassiveChip check={check} />
          </span>
        )}
        {stepsOf(check).map((step, index) => (
          <span key={step} className="flex items-baseline gap-x-1.5">
            {index > 0 && 'then'}
            <RollButton check={check} step={step} sessionId={sessionId} />
          </span>
        ))}
      </p>
      {hasConsequence(check) && (
        <TrapFact label="Failure">
          <Consequence check={harm} />
          {hasConsequence(harm) && words && ' · '}
          <DiceText text={words} label={trap.name} />
        </TrapFact>
      )}
    </>
  );
}
