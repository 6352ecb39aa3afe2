import type { ReactElement } from 'react';
import type { Book } from '@/lib/rulesets/oddwater/atlas/book';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import { describeRequirement } from '@/lib/rulesets/oddwater/challenges/requirements';
import { Part } from './part';
import { waysDrawn } from './ways-drawn';

interface LocationNotesProps {
  book: Book;
  location: Location;
  onPick(locationId: string): void;
}

function Ways({ book, location, onPick }: LocationNotesProps): ReactElement {
  const ways = waysDrawn(book, location);
  const permissions = [
    ...location.entry.map((each) => `Entering requires ${describeRequirement(each)}.`),
    ...location.exit.map((each) => `Leaving requires ${describeRequirement(each)}.`),
  ];
  return (
    <Part title="Ways">
      <ul>
        {ways.length === 0 && <li className="text-faint">No way leads in or out.</li>}
        {ways.map(({ direction, other, notes }, index) => (
          <li key={index} className="grid grid-cols-[2.75rem_1fr] items-baseline">
            <span className="text-faint text-[13px]">{direction}</span>
            <span>
              <button
                type="button"
                title="Look at it"
                onClick={() => onPick(other.id)}
                className="named mr-1 min-h-6 text-left"
              >
                {other.name}
              </button>{' '}
              <span className="text-soft text-[13px]">{notes.join(' · ')}</span>
            </span>
          </li>
        ))}
      </ul>
      {permissions.map((words, index) => (
        <p key={index} className="text-amber text-[13px]">
          {words}
        </p>
      ))}
    </Part>
  );
}

/** What the picked location has besides its interactions: ways, permissions and passive colour. */
export function LocationNotes(props: LocationNotesProps): ReactElement {
  const { chatter, perception } = props.location;
  return (
    <div className="grid grid-cols-1 gap-4">
      <Ways {...props} />
      {chatter.length > 0 && (
        <Part title="Chatter">
          {chatter.map(({ id, lines }) => (
            <div key={id} className="border-l-2 pl-3">
              {lines.map(({ text, hero }, index) => (
                <p key={index} className="font-spoken text-soft">
                  {hero && <b className="font-sans text-[13px]">{hero} alone: </b>}“{text}”
                </p>
              ))}
            </div>
          ))}
        </Part>
      )}
      {perception.length > 0 && (
        <Part title="Perception, on a success">
          {perception.map(({ id, text }) => (
            <p key={id} className="font-spoken text-soft border-l-2 pl-3">
              “{text}”
            </p>
          ))}
        </Part>
      )}
    </div>
  );
}
