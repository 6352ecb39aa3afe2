'use client';

import { useSearchParams } from 'next/navigation';
import type { ReactElement } from 'react';
import { Page } from '@/components/ui/page';
import { NewBookButton } from '../book-editor/book-buttons';
import { BookShelf } from './book-shelf';
import { Credit } from './credit';
import { OpenBook } from './open-book';
import { HideSpoilersButton } from './spoiler-gate';

export function AtlasPage(): ReactElement {
  const address = useSearchParams();
  const bookId = address.get('book');
  if (bookId !== null) return <OpenBook bookId={bookId} locationId={address.get('at')} />;
  const tools = (
    <>
      <HideSpoilersButton />
      <NewBookButton />
    </>
  );
  return (
    <Page title="Atlas" tools={tools}>
      <BookShelf />
      <Credit />
    </Page>
  );
}
