'use client';

import clsx from 'clsx';
import Link from 'next/link';
import { useState, type ReactElement } from 'react';
import { usePage } from '@/components/prep/page/page-context';
import { DiceText } from '@/components/table/rollable';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { namesOf } from '@/lib/rulesets/oddwater/expedition/progress';
import { excerptsOn } from '@/lib/prep/excerpt-edits';
import type { Quoted } from '@/lib/rulesets/oddwater/atlas/excerpts';
import { wayTo } from '@/lib/rulesets/oddwater/expedition/ways';
import { atlasAt } from '../addresses';
import { HeardHere } from '../expedition/heard';
import { TravelButton } from '../expedition/travel-button';
import { useOutlookIn } from '../expedition/use-line';
import { closedBy } from '../expedition/words';
import { FoldButton } from './fold-button';
import { PlaceChip } from './place-chip';
import { placeStanding } from './standing';

/** A way that is open, or from outside the book the page's first location in it. */
function useIsNextStep({ book, location }: Quoted): boolean {
  const { prep, page } = usePage();
  const outlook = useOutlookIn(book);
  if (outlook) return wayTo(outlook, location).bars.length === 0;
  const first = excerptsOn(page, prep.records).find(
    ({ bookId, path }) => bookId === book.id && path.length === 1,
  );
  return first?.path[0] === location.id;
}

/** What one press of Travel would give up for the rest of the run. */
function useForkWarning({ book, location }: Quoted): string | null {
  const outlook = useOutlookIn(book);
  const closed = outlook ? closedBy(outlook, wayTo(outlook, location)) : [];
  return closed.length > 0 ? `Closes the way to ${namesOf(closed)}` : null;
}

/** It unfolds as the Company arrives, and folds as it leaves. */
export function PlacedLocation({ book, location }: Quoted): ReactElement {
  const { home } = useCampaign();
  const standing = placeStanding(useTable(), book, location);
  const isNextStep = useIsNextStep({ book, location });
  const warning = useForkWarning({ book, location });
  const heard = useOutlookIn(book)?.run.heard ?? [];
  const [turnedWhile, setTurnedWhile] = useState<typeof standing>();
  const { id, name, text, note } = location;
  const [isHere, isTurned] = [standing === 'here', turnedWhile === standing];
  const isOpen = isHere !== isTurned;
  const isBehind = standing === 'visited' || standing === 'closed';

  return (
    <div
      role="group"
      aria-label={name}
      className="grid break-inside-avoid grid-cols-1 gap-1 font-sans text-sm wrap-anywhere"
    >
      <div className="flex min-h-7 items-center gap-[9px] print:min-h-0">
        <FoldButton
          name={name}
          isOpen={isOpen}
          onClick={() => setTurnedWhile(isTurned ? undefined : standing)}
        />
        <Link
          href={home + atlasAt(book.id, id)}
          prefetch={false}
          className={clsx(
            'font-title max-w-[60%] shrink-0 text-base font-semibold hover:underline',
            isBehind && 'text-soft',
          )}
        >
          {name}
        </Link>
        <p
          className={clsx(
            'text-soft min-w-0 flex-1 print:hidden',
            warning ? 'text-[13px] leading-tight' : 'truncate',
          )}
        >
          {warning ?? (!isOpen && !isBehind && text)}
        </p>
        <span className="contents print:hidden">
          {!isHere && <PlaceChip standing={standing} />}
          {(isHere || isOpen || isNextStep) && <TravelButton book={book} location={location} />}
        </span>
      </div>
      <div
        className={clsx(
          'grid grid-cols-1 gap-1 not-print:pl-[26px]',
          !isOpen && 'not-print:hidden',
        )}
      >
        {text && (
          <p className="font-spoken border-amber border-l-2 pl-2.5 print:border-0 print:pl-0">
            {text}
          </p>
        )}
        {isHere && (
          <div className="text-[13px] print:hidden">
            <HeardHere heard={heard} />
          </div>
        )}
        {note && (
          <p className="text-soft text-[13px] leading-snug">
            <span className="label mr-1">GM only</span> <DiceText text={note} label={name} />
          </p>
        )}
      </div>
    </div>
  );
}
