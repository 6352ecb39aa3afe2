'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useDesk } from '../../desk';
import { canMove, type AtLarge } from '../group-words';

/** Each press picks the next group that can move. */
export function PickGroupButton(): ReactElement | null {
  const { site, residents, view, level, groupId, isDrawing, openLevel, pickGroup } = useDesk();
  const levelOf = ({ room }: AtLarge): number => site.levels.indexOf(site.levelOf(room));
  const movable = residents.filter(canMove);
  const inTurn =
    view === 'map' ? movable.toSorted((one, other) => levelOf(one) - levelOf(other)) : movable;

  function pickNext(): void {
    const place = inTurn.findIndex(({ group }) => group.id === groupId);
    const inView = inTurn.find(({ room }) => view === 'map' && site.levelOf(room) === level);
    const next = place === -1 ? (inView ?? inTurn[0]) : inTurn[(place + 1) % inTurn.length];
    if (!next) return;
    if (view === 'map' && site.levelOf(next.room) !== level) openLevel(site.levelOf(next.room).id);
    pickGroup(next.group.id);
  }

  useHotkeys({ c: isDrawing ? undefined : pickNext });
  if (movable.length === 0) return null;
  return (
    <Button
      tone="quiet"
      className="px-1.5!"
      hotkey={isDrawing ? undefined : 'c'}
      onClick={pickNext}
    >
      {groupId ? 'Next' : 'Move a group'}
    </Button>
  );
}
