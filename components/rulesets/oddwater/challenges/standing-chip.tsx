'use client';

import { useState, type ReactElement } from 'react';
import { FinishedChip } from '@/components/prep/fights/finished-chip';
import { Chip, chipLook } from '@/components/ui/chip';
import { useTable } from '@/lib/client/use-table';
import { ReceiptsDialog } from './receipts-dialog';
import type { LiveChallenge } from './use-challenge';
import { standingWords } from './words';

interface StandingChipProps {
  live: LiveChallenge;
  /** On a page, one that nobody has tried needs no chip. */
  showsUntried?: boolean;
}

/** "Won", which opens the receipts. A guarded chest stands as its fight does. */
export function StandingChip({ live, showsUntried }: StandingChipProps): ReactElement | null {
  const { progress } = useTable().state;
  const [isOpen, setOpen] = useState(false);
  const { name, challenge, standing, guard } = live;
  const fought = progress.fightsFinished.findLast(({ plannedId }) => plannedId === guard?.id);
  if (guard && fought) return <FinishedChip fightId={fought.fightId} name={guard.name} />;
  if (!standing) return null;

  const words = standingWords(challenge.form, standing);
  if (standing.attempts === 0) return showsUntried ? <Chip>{words}</Chip> : null;
  const unwon = standing.isResolved ? 'red' : 'plain';
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label={`${words}: the receipts of ${name}`}
        title="Open the receipts"
        onClick={() => setOpen(true)}
        className="-my-0.5 inline-flex min-h-6 shrink-0 items-center rounded-full hover:brightness-125"
      >
        <span className={chipLook(standing.isWon ? 'green' : unwon)}>{words}</span>
      </button>
      {isOpen && <ReceiptsDialog live={live} onClose={() => setOpen(false)} />}
    </>
  );
}
