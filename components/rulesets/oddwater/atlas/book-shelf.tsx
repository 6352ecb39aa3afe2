'use client';

import type { ReactElement, ReactNode } from 'react';
import { Loading } from '@/components/ui/page';
import { useTable } from '@/lib/client/use-table';
import { whyUnplayable } from '@/lib/rulesets/oddwater/atlas/book';
import { useAtlas } from '../use-atlas';
import { BookCard } from './book-card';
import { likeliestBook } from './standing';

const WIDE = 'grid-cols-[repeat(auto-fill,minmax(min(100%,340px),1fr))]';
const NARROW = 'grid-cols-[repeat(auto-fill,minmax(min(100%,250px),1fr))]';

function Shelf(props: { title: string; columns: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={props.title} className="grid grid-cols-1 gap-2">
      <h2 className="label">{props.title}</h2>
      <div className={`grid gap-3 ${props.columns}`}>{props.children}</div>
    </section>
  );
}

interface BookShelfProps {
  /** The likeliest book has the amber button. Unset it where the next step stands elsewhere. */
  suggests?: boolean;
}

/** Every book, with how it stands and the way into it. Nothing here gives away what is inside. */
export function BookShelf({ suggests = true }: BookShelfProps): ReactElement {
  const [books, table] = [useAtlas(), useTable()];
  if (!books) return <Loading what="the atlas" />;
  const next = suggests ? likeliestBook(table, books) : undefined;
  const shelves = [
    { title: 'Ready to play', columns: WIDE, held: books.filter((book) => !whyUnplayable(book)) },
    { title: 'Still to come', columns: NARROW, held: books.filter(whyUnplayable) },
  ];
  return (
    <div className="grid grid-cols-1 gap-5">
      {shelves
        .filter(({ held }) => held.length > 0)
        .map(({ title, columns, held }) => (
          <Shelf key={title} title={title} columns={columns}>
            {held.map((book) => (
              <BookCard key={book.id} book={book} isNext={book === next} />
            ))}
          </Shelf>
        ))}
    </div>
  );
}
