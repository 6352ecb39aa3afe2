'use client';

import { useState, type ReactElement } from 'react';
import { useTable } from '@/lib/client/use-table';
import { prizeOf } from '@/lib/rulesets/oddwater/challenges/attempt';
import type { Challenge } from '@/lib/rulesets/oddwater/challenges/challenge';
import { NO_LUCK } from '@/lib/rulesets/oddwater/challenges/judge';
import { isSettled } from '@/lib/rulesets/oddwater/expedition/progress';
import { AttemptDialog } from '../challenges/run/attempt-dialog';
import { Stakes } from '../challenges/stakes';
import { StandingChip } from '../challenges/standing-chip';
import type { LiveChallenge } from '../challenges/use-challenge';
import { WaysIn } from '../challenges/ways-in';
import { prizeWords, type Form } from '../challenges/words';
import { ActButton } from './act-button';
import { ChestOpener, isPlainChest } from './chest-opener';
import { barsOf, canPlay, LineControls, SkipButton } from './line-controls';
import { LineFrame } from './line-frame';
import { Paid } from './paid';
import { useReceipts, type Line } from './use-line';

const PRESSES: Record<Form, string> = {
  check: 'Try it',
  puzzle: 'Solve it',
  hazard: 'Risk it',
  chest: 'Open it',
};

function useLiveChallenge(line: Line, challenge: Challenge): LiveChallenge {
  const { spot, label, run, dealing, progress } = line;
  return {
    id: spot.interaction,
    name: label,
    challenge,
    standing: {
      attempts: dealing?.attempts ?? 0,
      isWon: dealing?.isWon ?? false,
      isResolved: isSettled(progress),
    },
    receipts: useReceipts(line),
    guard: undefined,
    inBook: { spot, story: run?.story ?? [] },
  };
}

/** How it ended, in the book's words and the ledger's. */
function Ending({
  live: { challenge, standing, receipts },
}: {
  live: LiveChallenge;
}): ReactElement {
  const { form, success, failure, prize } = challenge;
  const { text } = standing?.isWon ? success : failure;
  const { attackBuff, unlocks } = prize;
  // A chest may open with no dialog, so its die is shown here.
  const die = form === 'chest' && receipts[0]?.body.working.find((step) => step.includes('d6'));
  const boons = standing?.isWon && prizeWords({ attackBuff, unlocks });
  return (
    <>
      {text && <p className="font-spoken leading-normal">{text}</p>}
      <Paid receipts={receipts} aside={[boons, die].filter(Boolean).join(' · ')} />
    </>
  );
}

/** What a challenge decides: a check, a hazard, a puzzle or a chest. */
export function ChallengeLine({
  line,
  challenge,
}: {
  line: Line;
  challenge: Challenge;
}): ReactElement {
  const table = useTable();
  const live = useLiveChallenge(line, challenge);
  const [trying, setTrying] = useState<{ overrule: boolean }>();
  const { sessionId, emphasis, progress, outlook } = line;
  const { form, bonusItem } = challenge;
  const isOver = isSettled(progress);
  const payout = outlook && prizeOf(table, outlook.house, challenge, undefined, NO_LUCK);

  return (
    <LineFrame
      line={line}
      bars={barsOf(table, line)}
      standing={<StandingChip live={live} />}
      controls={
        <LineControls line={line} onOverrule={() => setTrying({ overrule: true })}>
          <SkipButton line={line} />
          {isPlainChest(challenge) ? (
            <ChestOpener line={line} hasBonus={bonusItem !== ''} />
          ) : (
            <ActButton
              aria-haspopup="dialog"
              act={() => setTrying({ overrule: false })}
              {...emphasis}
            >
              {PRESSES[form]}
            </ActButton>
          )}
        </LineControls>
      }
    >
      {/* It is hidden and not removed, since its dialog stays open to show the verdict. */}
      <div hidden={isOver} className="grid grid-cols-1">
        {form !== 'chest' && (
          <div className="flex flex-wrap items-baseline gap-x-3">
            <WaysIn live={live} sessionId={sessionId} isIdle={!canPlay(line)} />
          </div>
        )}
        <Stakes live={live} payout={payout} />
      </div>
      {isOver && <Ending live={live} />}
      {trying && (
        <AttemptDialog
          live={live}
          overrule={trying.overrule}
          sessionId={sessionId}
          onClose={() => setTrying(undefined)}
        />
      )}
    </LineFrame>
  );
}
