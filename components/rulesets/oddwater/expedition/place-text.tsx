import clsx from 'clsx';
import type { ReactElement } from 'react';
import { DiceText } from '@/components/table/rollable';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';

/** A location's words for the players, and its note for the GM. */
export function PlaceText({
  location,
  isHere,
}: {
  location: Location;
  isHere: boolean;
}): ReactElement {
  const { name, text, note } = location;
  return (
    <>
      {text && (
        <section
          aria-label="For the players"
          className={clsx(
            'spoken-box py-2.5! wrap-anywhere',
            isHere ? 'border-teal!' : 'border-faint!',
          )}
        >
          <h2 className={clsx('label font-sans', isHere && 'text-teal!')}>
            {isHere ? 'For the players' : 'For the players, on arrival'}
          </h2>
          <p>{text}</p>
        </section>
      )}
      {note && (
        <p className="text-soft text-[13px] leading-snug wrap-anywhere">
          <span className="label mr-1">GM only</span> <DiceText text={note} label={name} />
        </p>
      )}
    </>
  );
}
