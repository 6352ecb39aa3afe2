'use client';

import clsx from 'clsx';
import { useId, type ReactElement } from 'react';
import { chipLook } from '@/components/ui/chip';
import { Peek } from '@/components/ui/peek';
import { useTable } from '@/lib/client/use-table';
import { whoIsHere } from '@/lib/engine/state/party';
import { listOf } from '@/lib/engine/words';

/** One short name fits on the chip, and saves the GM a look at the card. */
const LONGEST_NAME_SHOWN = 8;

function briefly(names: string[]): string {
  const [first] = names;
  if (first === undefined) return 'nobody';
  if (names.length > 1) return `${names.length} notice`;
  return first.length <= LONGEST_NAME_SHOWN ? first : '1 notices';
}

interface PassiveChipProps {
  threshold: number;
  /** Every name, for a check that has a line to itself. */
  isInFull?: boolean;
}

/** Who notices without rolling. */
export function PassiveChip({ threshold, isInFull }: PassiveChipProps): ReactElement {
  const descriptionId = useId();
  const { state, rules } = useTable();
  const heroes = whoIsHere(state.party).map(({ id, name, sheet }) => {
    const { passive } = rules.describeHero(sheet);
    return { id, name, passive, notices: passive !== null && passive >= threshold };
  });
  const names = heroes.filter(({ notices }) => notices).map(({ name }) => name);
  const sentence = `${listOf(names) || 'Nobody'} ${names.length > 1 ? 'notice' : 'notices'}`;

  const card = (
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
        aria-describedby={descriptionId}
        className={clsx(
          chipLook(names.length > 0 ? 'green' : 'plain'),
          'cursor-help!',
          isInFull && 'text-left text-[13px]! whitespace-normal!',
        )}
      >
        {isInFull ? sentence : briefly(names)}
        <span id={descriptionId} hidden>
          {sentence}
        </span>
      </button>
    </Peek>
  );
}
