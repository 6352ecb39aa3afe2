'use client';

import clsx from 'clsx';
import { useId, type ReactElement } from 'react';
import { chipLook } from '@/components/ui/chip';
import { Peek } from '@/components/ui/peek';
import { useTable } from '@/lib/client/use-table';
import { whoIsHere } from '@/lib/engine/state/party';
import type { Check } from '@/lib/prep/records/check';
import { noticingWords, passiveScore } from './noticing';

interface PassiveChipProps {
  check: Pick<Check, 'passive' | 'passiveUsing'>;
  /** Every name, for a check that has a line to itself. */
  isInFull?: boolean;
  /** In a form, where Tab must go from field to field. */
  isInForm?: boolean;
}

/** Who notices without rolling. */
export function PassiveChip({ check, isInFull, isInForm }: PassiveChipProps): ReactElement {
  const descriptionId = useId();
  const { state, rules } = useTable();
  const threshold = check.passive ?? 0;
  const heroes = whoIsHere(state.party).map(({ id, name, sheet }) => {
    const passive = passiveScore(rules, sheet, check.passiveUsing);
    return { id, name, passive, notices: passive !== null && passive >= threshold };
  });
  const { brief, sentence } = noticingWords(heroes, threshold);
  const isKnown = heroes.every(({ passive }) => passive !== null);

  const card = (
    <div className="grid gap-1">
      <b>
        {sentence}
        {isKnown ? ' without rolling' : ': the score is not on their sheet'}
      </b>
      {heroes.map(({ id, name, passive, notices }) => (
        <p key={id} className={clsx('flex justify-between gap-6', !notices && 'text-faint')}>
          {name}
          <span className="tabular-nums">
            {passive ?? '—'} vs {threshold}
          </span>
        </p>
      ))}
    </div>
  );

  return (
    <Peek card={card}>
      <button
        type="button"
        tabIndex={isInForm ? -1 : undefined}
        aria-describedby={descriptionId}
        className={clsx(
          chipLook(heroes.some(({ notices }) => notices) ? 'green' : 'plain'),
          'cursor-help!',
          isInFull && 'text-left text-[13px]! whitespace-normal!',
        )}
      >
        {isInFull ? sentence : brief}
        <span id={descriptionId} hidden>
          {sentence}
        </span>
      </button>
    </Peek>
  );
}
