'use client';

import type { ReactElement } from 'react';
import { Tick } from '@/components/ui/tick';
import { useSend, useTable } from '@/lib/client/use-table';
import { placedOfKind } from '@/lib/prep/session-edits';
import type { SessionPrep } from '@/lib/prep/session-prep';
import { Part } from './part';

/** Ticks get forgotten in play, and they decide what the recap tells and what is carried forward. */
export function NightScenes({ prep }: { prep: SessionPrep }): ReactElement | null {
  const { scenesTicked } = useTable().state.progress;
  const send = useSend();
  const scenes = placedOfKind(prep, 'scene');
  if (scenes.length === 0) return null;
  return (
    <Part title="Scenes played">
      <ul className="flex flex-wrap gap-x-5 gap-y-1">
        {scenes.map(({ id, name }) => {
          const isTicked = scenesTicked.includes(id);
          return (
            <li key={id} className="flex gap-[9px] wrap-anywhere">
              <Tick
                label={`Played: ${name}`}
                isTicked={isTicked}
                onClick={() => send({ type: 'scene.tick', sceneId: id, ticked: !isTicked })}
              />
              {name}
            </li>
          );
        })}
      </ul>
    </Part>
  );
}
