'use client';

import type { ReactElement } from 'react';
import { InPlaceEditor } from '@/components/prep/editing/in-place-editor';
import { RecordTitle } from '@/components/prep/editing/session-title';
import { useEditing } from '@/components/prep/editing/use-editing';
import { usePrepActions } from '@/lib/client/prep';
import { roomTitle } from '@/lib/places/site';
import { changed } from '@/lib/prep/change';
import type { Room } from '@/lib/prep/records/room';

export function EntryTitle({ room }: { room: Room }): ReactElement {
  const { edit } = usePrepActions();
  const [{ control, open }, opener] = useEditing();
  return (
    <h2 className="font-title flex min-w-0 grow items-baseline gap-3 text-[22px] leading-7 font-semibold">
      {control ? (
        <div className="w-20 shrink-0">
          <InPlaceEditor
            {...control}
            selectsFirst
            fields={[{ key: 'key', label: 'Key', value: room.key }]}
            onSave={({ key }) => edit(`rekeying ${roomTitle(room)}`, [changed(room, { key })])}
          />
        </div>
      ) : (
        <button
          ref={opener}
          type="button"
          title="Change its key"
          onClick={() => open()}
          className="text-amber hover:bg-ink/5 -mx-1.5 shrink-0 cursor-text! rounded-md px-1.5"
        >
          {room.key}.
        </button>
      )}{' '}
      <div className="min-w-0 grow wrap-anywhere">
        <RecordTitle record={room} noun="room" label="Room name" />
      </div>
    </h2>
  );
}
