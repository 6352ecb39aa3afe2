'use client';

import Link from 'next/link';
import { useState, type ReactElement } from 'react';
import { Button, buttonLook } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { whyUnplayable, type Book } from '@/lib/rulesets/oddwater/atlas/book';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { runOf } from '@/lib/rulesets/oddwater/expedition/run';
import { EXPEDITION } from '../addresses';
import { SetOutDialog } from './set-out-dialog';
import { useLeaveTown } from './use-leave-town';

interface GoButtonsProps {
  book: Book;
  /** Whether this is the book that the Company is likeliest to enter. */
  isNext: boolean;
}

/** Set out, Resume, or the way back to the expedition that is under way. */
export function GoButtons({ book, isNext }: GoButtonsProps): ReactElement | null {
  const { home } = useCampaign();
  const table = useTable();
  const { leave, isLeaving } = useLeaveTown();
  const [isChoosing, setChoosing] = useState(false);
  const { outIn } = companyOf(table);
  const canResume = runOf(table, book.id)?.isFinished === false;
  const tone = isNext && outIn === null ? 'go' : 'plain';
  if (whyUnplayable(book)) return null;
  if (outIn === book.id) {
    return (
      <Link href={home + EXPEDITION} className={buttonLook('go')}>
        To the expedition
      </Link>
    );
  }

  function resume(): void {
    // The dialog offers the way home from another book.
    if (outIn === null) leave({ type: 'resumeRun', bookId: book.id });
    else setChoosing(true);
  }

  return (
    <>
      <Button tone={canResume ? 'plain' : tone} onClick={() => setChoosing(true)}>
        {canResume ? 'Start afresh' : 'Set out'}
      </Button>
      {canResume && (
        <Button tone={tone} disabled={isLeaving} onClick={resume}>
          Resume
        </Button>
      )}
      {isChoosing && <SetOutDialog book={book} onClose={() => setChoosing(false)} />}
    </>
  );
}
