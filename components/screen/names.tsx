import { Fragment, type ReactElement } from 'react';
import { Mark } from '@/components/ui/mark';
import type { PublicName } from '@/lib/screen/public-view';

const MOST_NAMES = 4;
const MOST_MARKS = 8;

function Marks({ people }: { people: readonly PublicName[] }): ReactElement {
  const marks = people.flatMap(({ mark }) => mark ?? []);
  return (
    <>
      {marks.slice(0, MOST_MARKS).map((mark, place) => (
        // The first stays on the line of its name.
        <span key={mark.letter} className={place === 0 ? 'whitespace-nowrap' : undefined}>
          {' '}
          <span className="inline-flex align-[0.18em] font-sans text-[0.62em]">
            <Mark {...mark} />
          </span>
        </span>
      ))}
      {marks.length > MOST_MARKS && (
        <span className="font-sans text-[0.6em]"> +{marks.length - MOST_MARKS}</span>
      )}
    </>
  );
}

/** Those who share a turn. Creatures of one name are named once, with each of their letters. */
export function Names({ people }: { people: readonly PublicName[] }): ReactElement {
  const names = [...new Set(people.map(({ name }) => name))].slice(0, MOST_NAMES);
  const others = people.filter(({ name }) => !names.includes(name)).length;
  return (
    <>
      {names.map((name, index) => (
        <Fragment key={name}>
          {index > 0 && ', '}
          {name}
          <Marks people={people.filter((person) => person.name === name)} />
        </Fragment>
      ))}
      {others > 0 && ` and ${others} more`}
    </>
  );
}
