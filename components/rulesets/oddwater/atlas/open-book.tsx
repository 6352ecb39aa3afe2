'use client';

import { BookDashed, BookOpen, ChevronLeft } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactElement } from 'react';
import { HistoryButton } from '@/components/prep/history/history-button';
import { Button, buttonLook } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Loading, Page } from '@/components/ui/page';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { locationIn, whyUnplayable, type Book } from '@/lib/rulesets/oddwater/atlas/book';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { placeOf } from '@/lib/rulesets/oddwater/expedition/expedition';
import { runOf } from '@/lib/rulesets/oddwater/expedition/run';
import { atlasAt } from '../addresses';
import { EditBookButton } from '../book-editor/book-buttons';
import { BookMap } from '../expedition/book-map';
import { useBook } from '../use-atlas';
import { BookChips } from './book-chips';
import { Credit } from './credit';
import { GoButtons } from './go-buttons';
import { LocationNotes } from './location-notes';
import { LocationView } from './location-view';
import { PrepDialog } from './prep-dialog';
import { HideSpoilersButton, SpoilerGate } from './spoiler-gate';
import { numberWords, runWords } from './standing';
import { useSpoilers } from './use-spoilers';

function Inside({ book, location }: { book: Book; location: Location }): ReactElement {
  const { home } = useCampaign();
  const table = useTable();
  const unplayable = whyUnplayable(book);
  // Only the address changes, so looking costs no request and never moves the Company.
  const pick = (id: string): void =>
    window.history.replaceState(null, '', home + atlasAt(book.id, id));
  return (
    <div className="grid grid-cols-1 items-start gap-x-9 gap-y-4 @4xl:grid-cols-[1.1fr_1fr] @4xl:grid-rows-[auto_1fr]">
      <div className="grid grid-cols-1 gap-4">
        {unplayable && <p className="card border-amber/50">{unplayable}</p>}
        <BookMap book={book} run={runOf(table, book.id)} selectedId={location.id} onPick={pick} />
      </div>
      <div className="@4xl:row-span-2">
        <LocationView key={location.id} book={book} location={location} />
      </div>
      <LocationNotes book={book} location={location} onPick={pick} />
    </div>
  );
}

function Byline({ book }: { book: Book }): ReactElement {
  const { home } = useCampaign();
  const table = useTable();
  const run = runOf(table, book.id);
  return (
    <div className="text-soft -mt-3 mb-4 flex flex-wrap items-center gap-x-1.5 text-[13px]">
      <Link
        href={home + atlasAt()}
        className="hover:text-ink -ml-1 inline-flex min-h-6 items-center print:hidden"
      >
        <ChevronLeft aria-hidden size={15} />
        All books
      </Link>
      <span className="mr-1">· {numberWords(book)}</span>
      <BookChips book={book} />
      {run && <span className="ml-1">{runWords(companyOf(table), book, run)}</span>}
    </div>
  );
}

function BookPage({ book, locationId }: { book: Book; locationId: string | null }): ReactElement {
  const run = runOf(useTable(), book.id);
  const [showsSpoilers] = useSpoilers();
  const [isPrepping, setPrepping] = useState(false);
  const location = locationIn(book, locationId) ?? (run ? placeOf(book, run) : book.locations[0]);
  const tools = (
    <>
      <HideSpoilersButton />
      {showsSpoilers && book.origin !== 'ours' && <HistoryButton recordId={book.id} />}
      {location && showsSpoilers && <EditBookButton book={book} locationId={location.id} />}
      {showsSpoilers && !whyUnplayable(book) && (
        <Button icon={BookOpen} onClick={() => setPrepping(true)}>
          Prep from atlas
        </Button>
      )}
      <GoButtons book={book} isNext={showsSpoilers} />
    </>
  );
  return (
    <Page title={book.name} tools={tools}>
      <Byline book={book} />
      {location ? (
        <SpoilerGate>
          <Inside book={book} location={location} />
        </SpoilerGate>
      ) : (
        <EmptyState
          icon={BookDashed}
          title="Its pages are blank"
          action={<EditBookButton book={book} />}
        >
          {whyUnplayable(book)} You can write its locations yourself.
        </EmptyState>
      )}
      {book.origin !== 'own' && <Credit />}
      {isPrepping && location && (
        <PrepDialog from={{ book, location }} onClose={() => setPrepping(false)} />
      )}
    </Page>
  );
}

export function OpenBook(props: { bookId: string; locationId: string | null }): ReactElement {
  const { home } = useCampaign();
  const book = useBook(props.bookId);
  if (book === undefined) return <Loading what="the book" />;
  if (book) return <BookPage book={book} locationId={props.locationId} />;
  const back = (
    <Link href={home + atlasAt()} className={buttonLook('go')}>
      All books
    </Link>
  );
  return (
    <Page title="Atlas">
      <EmptyState icon={BookDashed} title="That book is not in the atlas" action={back}>
        If it was one of yours and has been deleted, it can be restored from the bin.
      </EmptyState>
    </Page>
  );
}
