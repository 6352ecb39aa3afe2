import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import type { RecapBook as Book } from '@/lib/screen/public-view';
import { RecapText } from './recap-text';

/** Every published recap, for a player to read at leisure. It needs no script. */
export function RecapBook({ token, book }: { token: string; book: Book }): ReactElement {
  const { campaignName, recaps } = book;
  return (
    <main data-theme="dark" className="bg-page text-ink min-h-dvh text-[max(17px,1.15vw)]">
      <div className="mx-auto max-w-[38em] px-[1.2em] pt-[0.6em] pb-[4em]">
        <a
          href={`/screen/${token}`}
          className="text-soft hover:text-ink inline-flex items-center gap-[0.4em] py-[0.8em] text-[0.85em]"
        >
          <ArrowLeft aria-hidden className="size-[1.1em]" />
          Back to the table
        </a>
        <h1 className="font-title mt-[0.3em] text-[1.9em] leading-[1.15] font-semibold wrap-anywhere">
          {campaignName}
        </h1>
        <p className="text-soft mt-[0.3em] text-[0.9em]">
          {recaps.length > 0
            ? 'The story so far, newest first.'
            : 'Your GM has not published a recap yet.'}
        </p>
        {recaps.map(({ title, blocks }, index) => (
          <article key={index} className="mt-[1.6em] border-t pt-[1.4em]">
            <h2 className="font-title text-amber mb-[0.6em] text-[1.35em] leading-[1.2] font-semibold wrap-anywhere">
              {title}
            </h2>
            <RecapText blocks={blocks} Heading="h3" />
          </article>
        ))}
      </div>
    </main>
  );
}
