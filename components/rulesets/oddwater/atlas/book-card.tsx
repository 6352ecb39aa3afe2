'use client';

import clsx from 'clsx';
import { Feather } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { buttonLook } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { whyUnplayable, type Book } from '@/lib/rulesets/oddwater/atlas/book';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { runOf } from '@/lib/rulesets/oddwater/expedition/run';
import { atlasAt } from '../addresses';
import { EditBookButton } from '../book-editor/book-buttons';
import { BookChips } from './book-chips';
import { GoButtons } from './go-buttons';
import { numberWords, runWords, tierStandings } from './standing';
import { TierTrack } from './tier-track';

/** The hue of each binding, in the guide's order, and then that of a GM's own. */
const CLOTH_HUES = [150, 125, 295, 35, 240, 190, 105, 60, 330, 265];
const OWN_HUE = 75;

function Spine({ book }: { book: Book }): ReactElement {
  const hue = CLOTH_HUES[(book.number ?? 0) - 1] ?? OWN_HUE;
  const chroma = whyUnplayable(book) ? 0.015 : 0.06;
  return (
    <div
      aria-hidden
      style={{ backgroundColor: `oklch(0.36 ${chroma} ${hue})` }}
      className="flex w-9 shrink-0 flex-col justify-between py-2.5 text-[#f3e7cf] shadow-[inset_-5px_0_5px_-3px_rgb(0_0_0/0.5),inset_3px_0_3px_-1px_rgb(255_255_255/0.1)]"
    >
      <span className="font-title grid h-10 place-content-center border-y-[3px] border-double border-current/35 text-xl font-semibold">
        {book.number ?? <Feather size={17} />}
      </span>
      <span className="border-t-[3px] border-double border-current/35" />
    </div>
  );
}

interface CoverProps {
  book: Book;
  isOut?: boolean;
  children: ReactNode;
}

function Cover({ book, isOut, children }: CoverProps): ReactElement {
  const { home } = useCampaign();
  return (
    <article
      aria-label={book.name}
      className={clsx(
        'bg-panel flex min-w-0 overflow-hidden rounded-l-[4px] rounded-r-[10px] border',
        isOut && 'border-amber/60',
      )}
    >
      <Spine book={book} />
      <div className="flex min-w-0 grow flex-col gap-1.5 px-3 py-2.5 wrap-anywhere">
        <h3 className="font-title relative text-lg leading-snug font-semibold">
          <span className="sr-only">{numberWords(book)}: </span>
          <Link href={home + atlasAt(book.id)} prefetch={false} className="hover:text-amber">
            {book.name}
          </Link>
        </h3>
        <p className="flex flex-wrap gap-1 empty:hidden">
          <BookChips book={book} />
        </p>
        {book.text && <p className="text-soft text-[13px] leading-snug">{book.text}</p>}
        {children}
      </div>
    </article>
  );
}

export function BookCard({ book, isNext }: { book: Book; isNext: boolean }): ReactElement {
  const { home } = useCampaign();
  const table = useTable();
  const [company, run] = [companyOf(table), runOf(table, book.id)];
  const unplayable = whyUnplayable(book);
  if (unplayable) {
    return (
      <Cover book={book}>
        <p className="text-faint mt-auto text-xs">{unplayable}</p>
        {book.origin !== 'ours' && book.locations.length === 0 && <EditBookButton book={book} />}
      </Cover>
    );
  }
  return (
    <Cover book={book} isOut={company.outIn === book.id}>
      <div className="mt-auto grid grid-cols-1 gap-2 pt-1">
        {run && (
          <p className={clsx('text-[13px]', run.wasLost && 'text-red')}>
            {runWords(company, book, run)}
          </p>
        )}
        <TierTrack tiers={tierStandings(company, book)} />
        <div className="flex flex-wrap justify-end gap-1.5">
          <Link
            href={home + atlasAt(book.id)}
            prefetch={false}
            className={clsx(buttonLook('quiet'), 'mr-auto -ml-2 px-2!')}
          >
            Look inside
          </Link>
          <GoButtons book={book} isNext={isNext} />
        </div>
      </div>
    </Cover>
  );
}
