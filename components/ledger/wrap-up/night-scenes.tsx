'use client';

import type { ReactElement } from 'react';
import { Checkbox } from '@/components/ui/field';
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
      <div className="flex flex-wrap gap-x-5 gap-y-0.5">
        {scenes.map(({ id, name }) => (
          <Checkbox
            key={id}
            checked={scenesTicked.includes(id)}
            onChange={({ target }) =>
              send({ type: 'scene.tick', sceneId: id, ticked: target.checked })
            }
          >
            <span className="wrap-anywhere">{name}</span>
          </Checkbox>
        ))}
      </div>
    </Part>
  );
}
