'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { counted, listOf } from '@/lib/engine/words';
import type { FilledRoom, Hindrance } from '@/lib/places/restocking/emptied';
import { HINDRANCE_WORDS } from '@/lib/places/restocking/words';
import { roomTitle } from '@/lib/places/site';
import { useDesk } from '../desk';
import { useSiteSend } from '../roster/use-site-send';

const HINDRANCES: Hindrance[] = ['party', 'fight', 'hoard', 'group'];

/** The emptied rooms, and why each of the others is passed over. */
export function RoomsToRoll({ filled }: { filled: FilledRoom[] }): ReactElement {
  const { site } = useDesk();
  const send = useSiteSend();
  const roomsWith = (wanted: Hindrance | null): FilledRoom[] =>
    filled.filter(({ hindrance }) => hindrance === wanted);
  const emptied = roomsWith(null);

  return (
    <div className="grid grid-cols-1 gap-1.5 wrap-anywhere">
      <h3 className="label">{counted(emptied.length, 'emptied room')}</h3>
      {emptied.length === 0 ? (
        <p className="text-soft">
          A room is emptied once its group is wiped out or driven off, and its treasure is taken.
        </p>
      ) : (
        <ul aria-label="Emptied rooms" className="flex flex-wrap gap-1.5">
          {emptied.map(({ room }) => (
            <li key={room.id} className="bg-raised rounded-[7px] px-2.5 py-0.5">
              {roomTitle(room)}
            </li>
          ))}
        </ul>
      )}
      {HINDRANCES.map((hindrance) => {
        const keys = roomsWith(hindrance).map(({ room }) => room.key);
        if (keys.length === 0) return null;
        return (
          <div
            key={hindrance}
            className="text-soft flex flex-wrap items-center gap-x-2 text-[13px]"
          >
            Not {keys.length === 1 ? 'room' : 'rooms'} {listOf(keys)}, where{' '}
            {HINDRANCE_WORDS[hindrance]}.
            {hindrance === 'party' && (
              <Button onClick={() => void send({ type: 'site.leave', siteId: site.record.id })}>
                The party has left
              </Button>
            )}
          </div>
        );
      })}
    </div>
  );
}
