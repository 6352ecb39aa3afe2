'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { useTable } from '@/lib/client/use-table';
import type { PageSlot } from '@/lib/prep/markdown';
import { findRecord } from '@/lib/prep/records';
import { usePage } from '../page/page-context';
import { sceneAnchor } from '../scenes/use-scene-actions';
import { slotAnchor } from './read-host';

const LINK = 'hover:text-ink block truncate py-[3px]';

/** The page's slots and scenes. */
export function Outline({ slots }: { slots: PageSlot[] }): ReactElement {
  const { records } = usePage().prep;
  const { scenesTicked } = useTable().state.progress;
  return (
    <nav aria-label="On this page" className="text-soft text-[13px] leading-5">
      <p className="label mb-2">On this page</p>
      {slots
        .filter(({ name }) => name)
        .map((slot, index) => (
          <div key={index}>
            <a href={`#${slotAnchor(slot.name)}`} className={LINK}>
              {slot.name}
            </a>
            {slot.blocks.map((block) => {
              const scene = block.type === 'placed' && findRecord(records, 'scene', block.id);
              if (!scene) return null;
              const look = clsx(
                LINK,
                'border-l pl-3',
                scenesTicked.includes(scene.id) && 'line-through',
              );
              return (
                <a key={block.start} href={`#${sceneAnchor(scene.id)}`} className={look}>
                  {scene.name}
                </a>
              );
            })}
          </div>
        ))}
    </nav>
  );
}
