'use client';

import type { ReactElement, ReactNode } from 'react';
import type { OwnCheckProps } from '@/components/rulesets/prep-panels';
import { DiceText } from '@/components/table/rollable';
import { isOnPlainText } from '@/components/ui/plain-click';
import { Stakes } from './stakes';
import { StandingChip } from './standing-chip';
import { useChallenge, type LiveChallenge } from './use-challenge';
import { WaysIn } from './ways-in';
import { FORM_NAMES, prizeWords } from './words';

interface SummaryProps {
  live: LiveChallenge;
  sessionId: string | undefined;
  title: ReactNode;
}

function Summary({ live, sessionId, title }: SummaryProps): ReactElement {
  return (
    <>
      <div className="flex flex-wrap items-baseline gap-x-2.5">
        {title}
        <WaysIn live={live} sessionId={sessionId} />
      </div>
      <div className="flex items-end justify-end gap-2">
        <Stakes live={live} />
        <StandingChip live={live} />
      </div>
    </>
  );
}

export function Line(props: OwnCheckProps & { onEdit(): void }): ReactElement {
  const { record, sessionId, onEdit } = props;
  const live = useChallenge(record);
  const form = FORM_NAMES[live.challenge.form];
  const title = (
    <span className="min-w-0">
      <button
        type="button"
        title={`Edit this ${form.toLowerCase()}`}
        onClick={onEdit}
        className="min-h-6 text-left hover:underline"
      >
        <b>{record.name}</b>
      </button>{' '}
      <span className="text-faint text-[13px]">{form.toLowerCase()}</span>
    </span>
  );
  return (
    <div
      role="group"
      aria-label={record.name}
      onClick={(event) => isOnPlainText(event) && onEdit()}
      className="-mt-1 break-inside-avoid border-b pb-1.5 font-sans text-sm wrap-anywhere"
    >
      <Summary live={live} sessionId={sessionId} title={title} />
    </div>
  );
}

export function Cue(props: OwnCheckProps & { isNamed: boolean }): ReactElement {
  const { record, sessionId, isNamed } = props;
  const live = useChallenge(record);
  const { text } = live.challenge;
  const title = isNamed && <b className="text-ink">{record.name}</b>;
  return (
    <div role="group" aria-label={record.name} className="font-sans text-sm wrap-anywhere">
      <Summary live={live} sessionId={sessionId} title={title} />
      {text && (
        <p className="text-soft text-[13px] leading-snug">
          <DiceText text={text} label={record.name} />
        </p>
      )}
    </div>
  );
}

export function Recap({ record }: OwnCheckProps): ReactElement {
  const live = useChallenge(record);
  const { challenge, standing, guard } = live;
  const isUnclaimed = standing && !standing.isWon && !standing.isResolved && !guard;
  const prize = isUnclaimed && prizeWords(challenge.prize);
  return (
    <div
      role="group"
      aria-label={record.name}
      className="flex min-h-8 items-center justify-between gap-2"
    >
      <p className="min-w-0 wrap-anywhere">
        {record.name}
        {prize && <span className="text-soft"> · {prize}</span>}
        {guard && <span className="text-soft"> · pays through {guard.name}</span>}
      </p>
      <StandingChip live={live} showsUntried />
    </div>
  );
}
