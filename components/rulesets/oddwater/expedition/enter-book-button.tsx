'use client';

import { useState, type ReactElement } from 'react';
import { useTable } from '@/lib/client/use-table';
import { whyUnplayable, type Book } from '@/lib/rulesets/oddwater/atlas/book';
import { runUnderWay } from '@/lib/rulesets/oddwater/company';
import { runOf } from '@/lib/rulesets/oddwater/expedition/run';
import { SetOutDialog } from '../atlas/set-out-dialog';
import { ActButton } from './act-button';
import { useOrder } from './use-order';

/** The way into a book that the Company is not in. Resuming leaves the GM on the page they are on. */
export function EnterBookButton({ book }: { book: Book }): ReactElement | null {
  const [table, give] = [useTable(), useOrder()];
  const [isChoosing, setChoosing] = useState(false);
  const canResume = !runUnderWay(table) && runOf(table, book.id)?.isFinished === false;
  if (whyUnplayable(book)) return null;
  return (
    <>
      {canResume ? (
        <ActButton act={() => give({ type: 'resumeRun', bookId: book.id })}>Resume</ActButton>
      ) : (
        <ActButton aria-haspopup="dialog" act={() => setChoosing(true)}>
          Set out
        </ActButton>
      )}
      {isChoosing && <SetOutDialog book={book} onClose={() => setChoosing(false)} />}
    </>
  );
}
