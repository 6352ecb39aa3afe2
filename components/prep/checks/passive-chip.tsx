'use client';

import clsx from 'clsx';
import { useId, type ReactElement } from 'react';
import { chipLook } from '@/components/ui/chip';
import { Peek } from '@/components/ui/peek';
import { useTable } from '@/lib/client/use-table';
import { whoIsHere } from '@/lib/engine/state/party';
import { listOf } from '@/lib/engine/words';
import type { Check } from '@/lib/prep/records/check';

/** One short name fits on the chip, and saves the GM a look at the card. */
const LONGEST_NAME_SHOWN = 8;

function briefly(names: string[]): string {
  const [first] = names;
  if (first === undefined) return 'nobody';
  if (names.length > 1) return `${names.length} notice`;
  return first.length <= LONGEST_NAME_SHOWN ? first : '1 notices';
}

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
  // A sheet holds one passive score, and to judge by it here would name the wrong heroes.
  const isUnknown = check.passiveUsing !== '';
  const heroes = whoIsHere(state.party).map(({ id, name, sheet }) => {
    const passive = isUnknown ? null : rules.describeHero(sheet).passive;
    return { id, name, passive, notices: passive !== null && passive >= threshold };
  });
  const names = heroes.filter(({ notices }) => notices).map(({ name }) => name);
  const noticing = `${listOf(names) || 'Nobody'} ${names.length > 1 ? 'notice' : 'notices'}`;
  const sentence = isUnknown
    ? `Ask who has a passive ${check.passiveUsing} of ${threshold}`
    : noticing;
  const brief = isUnknown ? 'ask' : briefly(names);

  const card = isUnknown ? (
    <p>{sentence}. Their sheets here do not hold it.</p>
  ) : (
    <div className="grid gap-1">
      <b>{sentence} without rolling</b>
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
          chipLook(names.length > 0 ? 'green' : 'plain'),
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
