'use client';

import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { Checkbox, Select } from '@/components/ui/field';
import { roomTitle } from '@/lib/places/site';
import { leavingOut, occupiedRoomIds } from '@/lib/places/stocking/preview/preview';
import { useDesk } from '../../desk';
import { hasMap } from '../../key/has-map';
import { StepHead } from '../step-parts';
import { useStocking } from '../use-stocking';
import { LeftOut } from './left-out';
import { PickMap } from './pick-map';
import { Placed } from './placed';
import { Placing } from './placing';

export function SpecialsStep(): ReactElement {
  const { site, state, level } = useDesk();
  const { stocking, save } = useStocking();
  const [pickedId, pick] = useState('');
  const rooms = site.roomsOn(level.id);
  const room = rooms.find(({ id }) => id === pickedId);
  const isMapped = hasMap(site, level);
  const isOccupied = occupiedRoomIds(site, state).has(pickedId);

  function leave(isOut: boolean): void {
    if (!room) return;
    const label = `${isOut ? 'leaving out' : 'putting back'} ${roomTitle(room)}`;
    save(label, leavingOut(stocking, [room.id], isOut));
  }

  return (
    <div className="flex min-h-0 flex-1 flex-col @2xl/site:flex-row">
      {isMapped && (
        <div className="relative grid min-h-0 min-w-0 flex-1 grid-cols-1 grid-rows-1 overflow-hidden border-b @2xl/site:border-r @2xl/site:border-b-0">
          <PickMap picked={room} leftOut={stocking.leftOut} onPick={pick} />
        </div>
      )}
      <section
        aria-label="Specials"
        className={clsx(
          'relative min-h-0 flex-1 overflow-y-auto py-4',
          isMapped ? 'px-5 @2xl/site:w-[min(440px,58%)] @2xl/site:flex-none' : 'px-7',
        )}
      >
        <div className="grid max-w-xl grid-cols-1 gap-3">
          <StepHead title="What must be here?" next="roll">
            A dragon, a lich’s treasury: place them first, and the dice fill the rooms round them.
          </StepHead>
          <div className="card grid grid-cols-1 gap-2">
            <div className="flex items-center gap-3">
              <Select
                aria-label="Room"
                value={room?.id ?? ''}
                onChange={({ target }) => pick(target.value)}
                className="w-0 grow"
              >
                <option value="">
                  {isMapped ? 'Pick a room, here or on the map' : 'Pick a room'}
                </option>
                {rooms.map((each) => (
                  <option key={each.id} value={each.id}>
                    {roomTitle(each)}
                  </option>
                ))}
              </Select>
              {room && !isOccupied && (
                <Checkbox
                  checked={stocking.leftOut.includes(room.id)}
                  onChange={({ target }) => leave(target.checked)}
                  className="shrink-0 text-[13px]"
                >
                  Leave it out
                </Checkbox>
              )}
            </div>
            <Placing room={room} />
          </div>
          <Placed />
          <LeftOut />
        </div>
      </section>
    </div>
  );
}
