import { Fragment, type ReactElement } from 'react';
import { directionOf, exitsOf, exitWords } from '@/lib/places/key/exit-words';
import { farEnd, type Site, type Way } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';

function marksOf(way: Way, room: Room): string {
  const { type, isLocked, isStuck, isSecret } = way.exit;
  const marks = [
    isSecret && 'secret',
    isLocked && 'locked',
    isStuck && 'stuck',
    type === 'stairs' && type,
  ];
  return [...marks, directionOf(way, room)].filter(Boolean).join(', ');
}

/** "2, 5 (locked), out" */
export function ExitKeys({ site, room }: { site: Site; room: Room }): ReactElement[] {
  return exitsOf(site, room).map((way, index, ways) => {
    const marks = marksOf(way, room);
    return (
      <Fragment key={way.id}>
        {index > 0 && ' '}
        <span className="inline-block" title={exitWords(site, way, room)}>
          <span className="text-ink">{farEnd(way, room.id)?.key ?? 'out'}</span>
          {marks && `\u00a0(${marks})`}
          {index < ways.length - 1 && ','}
        </span>
      </Fragment>
    );
  });
}
