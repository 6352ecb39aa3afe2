'use client';

import { useSearchParams } from 'next/navigation';
import { useRef, useState, type ReactElement } from 'react';
import { NotFound } from '@/components/prep/bin/not-found';
import { TitleInPlace } from '@/components/prep/editing/session-title';
import { Loading, Page } from '@/components/ui/page';
import { notify } from '@/lib/client/notices';
import { useCampaign } from '@/lib/client/use-campaign';
import { locationIn, type Book } from '@/lib/rulesets/oddwater/atlas/book';
import { atlasAt, editorAt } from '../addresses';
import { SpoilerGate } from '../atlas/spoiler-gate';
import { useSpoilers } from '../atlas/use-spoilers';
import { KnownStory } from '../challenges/editor/test-fields';
import { useBook } from '../use-atlas';
import { BookDetails, RunNote } from './book-details';
import { BookTools } from './book-tools';
import { FirstLocation } from './first-location';
import { LocationPanel } from './location-panel';
import { MapPanel } from './map-panel';
import { useDesk } from './use-desk';

function storyOf({ locations }: Book): string[] {
  return locations.flatMap(({ interactions }) => interactions.flatMap(({ story }) => story || []));
}

function OpenBook({ book, opensAt }: { book: Book; opensAt: string | null }): ReactElement {
  const { home } = useCampaign();
  const desk = useDesk(book);
  const [pickedId, setPickedId] = useState(opensAt);
  const [wasEmpty] = useState(book.locations.length === 0);
  const panel = useRef<HTMLDivElement>(null);
  const picked = locationIn(book, pickedId) ?? book.locations[0];

  function pick(id: string): void {
    // Turning the page would close an editor whose words could not be saved.
    const refused = panel.current?.querySelector('[role=alert]');
    if (refused) return notify(refused.textContent);
    setPickedId(id);
    const isScrolledPast = (panel.current?.getBoundingClientRect().top ?? 0) < 0;
    if (isScrolledPast) panel.current?.scrollIntoView();
    window.history.replaceState(null, '', home + editorAt(book.id, id));
  }

  const title = (
    <TitleInPlace
      name={book.name}
      noun="book"
      onRename={(name) => desk.change(`renaming ${book.name}`, (draft) => (draft.name = name))}
    />
  );
  return (
    <Page title={title} tools={<BookTools desk={desk} pickedId={picked?.id} onPick={pick} />}>
      <div className="-mt-2 grid grid-cols-1 gap-4">
        <BookDetails desk={desk} />
        <RunNote desk={desk} />
        {picked ? (
          <div className="grid grid-cols-1 items-start gap-x-8 gap-y-5 @3xl:grid-cols-[minmax(0,5fr)_minmax(0,6fr)]">
            <MapPanel desk={desk} location={picked} isJustBegun={wasEmpty} onPick={pick} />
            <div ref={panel} className="scroll-mt-4">
              <KnownStory value={storyOf(book)}>
                <LocationPanel key={picked.id} desk={desk} location={picked} onPick={pick} />
              </KnownStory>
            </div>
          </div>
        ) : (
          <FirstLocation desk={desk} />
        )}
      </div>
    </Page>
  );
}

export function BookEditor(): ReactElement {
  const address = useSearchParams();
  const book = useBook(address.get('book') ?? '');
  const [showsSpoilers] = useSpoilers();
  if (book === undefined) return <Loading what="the book" />;
  if (!book) return <NotFound noun="book" instead={{ path: atlasAt(), label: 'Open the atlas' }} />;
  if (book.origin === 'ours' && book.locations.length > 0 && !showsSpoilers) {
    return (
      <Page title={book.name}>
        <SpoilerGate>{null}</SpoilerGate>
      </Page>
    );
  }
  return <OpenBook key={book.id} book={book} opensAt={address.get('at')} />;
}
