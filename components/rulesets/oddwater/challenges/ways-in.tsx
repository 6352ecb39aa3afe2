'use client';

import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import type { Approach, Challenge } from '@/lib/rulesets/oddwater/challenges/challenge';
import { dcOf } from '@/lib/rulesets/oddwater/challenges/judge';
import type { House } from '@/lib/rulesets/oddwater/house';
import { useHouse } from '../use-oddwater';
import { GuardButton } from './guard-button';
import { ReceiptsDialog } from './receipts-dialog';
import { AttemptDialog } from './run/attempt-dialog';
import type { LiveChallenge } from './use-challenge';
import { approachWords } from './words';

interface WayIn {
  label: string;
  approach?: Approach;
}

function waysInto({ form, approaches, answers, chance }: Challenge, house: House): WayIn[] {
  switch (form) {
    case 'check':
      return approaches.map((approach) => ({
        label: `${approach.skill} DC ${dcOf(approach, house)}`,
        approach,
      }));
    case 'puzzle':
      return [{ label: `Answer: ${answers.join(' or ')}` }];
    case 'hazard':
      return [{ label: `Strikes ${chance}%` }];
    case 'chest':
      return [{ label: 'Open it' }];
  }
}

interface WaysInProps {
  live: LiveChallenge;
  sessionId: string | undefined;
  /** It cannot be tried just now, so its ways in are only to be read. */
  isIdle?: boolean;
}

/** What the GM presses to run it. Once it is resolved, the same press opens its receipts. */
export function WaysIn({ live, sessionId, isIdle }: WaysInProps): ReactElement {
  const house = useHouse();
  const [opened, setOpened] = useState<{ approachId?: string; wasResolved: boolean }>();
  const isResolved = live.standing?.isResolved ?? false;
  const close = (): void => setOpened(undefined);
  if (live.guard) return <GuardButton guard={live.guard} sessionId={sessionId} />;

  return (
    <>
      {waysInto(live.challenge, house).map(({ label, approach }) => (
        <span key={approach?.id ?? ''} className="min-w-0">
          {isIdle ? (
            <b>{label}</b>
          ) : (
            <button
              type="button"
              aria-haspopup="dialog"
              onClick={() => setOpened({ approachId: approach?.id, wasResolved: isResolved })}
              className={clsx('rollable min-h-6 text-left', isResolved && 'text-soft!')}
            >
              {label}
            </button>
          )}
          {approach && <span className="text-soft text-[13px]"> {approachWords(approach)}</span>}
        </span>
      ))}
      {opened?.wasResolved && <ReceiptsDialog live={live} onClose={close} />}
      {opened && !opened.wasResolved && (
        <AttemptDialog
          live={live}
          approachId={opened.approachId}
          sessionId={sessionId}
          onClose={close}
        />
      )}
    </>
  );
}
