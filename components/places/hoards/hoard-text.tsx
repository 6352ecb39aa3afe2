'use client';

import type { ReactElement } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import { hoardLineWords, KEEPINGS, worthWords } from '@/lib/places/hoard-words';
import { worthOf, type Hoard } from '@/lib/prep/records/hoard';

/** "340 gp · hidden". A name such as "Hidden treasure" has said how it is kept. */
export function HoardWorth({ hoard }: { hoard: Hoard }): ReactElement {
  const { coins } = useCampaign().rules;
  const keeping = KEEPINGS[hoard.keeping].toLowerCase();
  return (
    <span className="text-soft">
      <b className="text-ink whitespace-nowrap tabular-nums">{worthWords(worthOf(hoard), coins)}</b>
      {!hoard.name.toLowerCase().includes(keeping) && ` · ${keeping}`}
    </span>
  );
}

/** Where it lies, and what it is made of. */
export function HoardContents({ hoard }: { hoard: Hoard }): ReactElement {
  const { coins } = useCampaign().rules;
  return (
    <>
      {hoard.note && <p className="text-soft">{hoard.note}</p>}
      {hoard.lines.length > 0 && (
        <ul className="mt-0.5 text-[13px] leading-snug">
          {hoard.lines.map((line, place) => (
            <li key={place} className="flex items-baseline justify-between gap-3">
              <span className="min-w-0">{hoardLineWords(line)}</span>
              <span className="text-soft shrink-0 tabular-nums">
                {worthWords(line.worth, coins)}
              </span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** A hoard with no controls. */
export function HoardText({ hoard }: { hoard: Hoard }): ReactElement {
  return (
    <div className="wrap-anywhere">
      <p>
        <b>{hoard.name}</b> <HoardWorth hoard={hoard} />
      </p>
      <HoardContents hoard={hoard} />
    </div>
  );
}
