'use client';

// What the GM may want to roll again, above the preview's key.
import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { usePrepActions, useRecordsWith } from '@/lib/client/prep';
import { listOf } from '@/lib/engine/words';
import { atDepth } from '@/lib/places/stocking/budget';
import type { PreviewRow } from '@/lib/places/stocking/preview/rows';
import { isUntouched, standingOf } from '@/lib/places/stocking/section-tables';
import { doublingSpecials } from '@/lib/places/stocking/special-creatures';
import { changed } from '@/lib/prep/change';
import { useDesk } from '../../desk';
import { Note } from '../step-parts';
import { useDepth } from '../use-depth';
import { useStocking } from '../use-stocking';

function Advice({ offer, children }: { offer: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="bg-amber/6 flex shrink-0 items-center justify-between gap-2 border-b py-1 pr-2 pl-3">
      <Note>{children}</Note>
      <div className="shrink-0">{offer}</div>
    </div>
  );
}

/** A level that is too deep for the party is often meant to be, so only a shallow one is noted. */
export function Outmatched(): ReactElement | null {
  const { site, level } = useDesk();
  const prep = useRecordsWith([]);
  const { edit } = usePrepActions();
  const { depth, party } = useDepth();
  const { roll, isReady } = useStocking();
  const followsDepth = site
    .sectionsOn(level.id)
    .some((section) => isUntouched(standingOf({ site, prep }, section, 'monsters')));
  if (party === null || party <= depth || !followsDepth) return null;
  const offer = (
    <Button
      disabled={!isReady}
      title={`Sets the depth to ${party}, and rolls every room that is not locked`}
      onClick={() => edit('the level’s depth', [changed(level, atDepth(level, party))]) && roll()}
    >
      Reroll tougher
    </Button>
  );
  return (
    <Advice offer={offer}>
      For level {depth} heroes. Yours are level {party}.
    </Advice>
  );
}

export function DoubledSpecials({ rows }: { rows: PreviewRow[] }): ReactElement | null {
  const { site } = useDesk();
  const { roll, isReady } = useStocking();
  const doubled = doublingSpecials(
    site,
    rows.flatMap(({ rolled }) => rolled ?? []),
  );
  if (doubled.length === 0) return null;
  const keys = doubled.map(
    ({ roomId, isLocked }) => `${site.room(roomId)?.key}${isLocked ? ' (locked)' : ''}`,
  );
  const unlocked = doubled.filter(({ isLocked }) => !isLocked).map(({ roomId }) => roomId);
  const offer = unlocked.length > 0 && (
    <Button disabled={!isReady} onClick={() => roll(unlocked)}>
      Reroll {unlocked.length === 1 ? 'it' : 'them'}
    </Button>
  );
  return (
    <Advice offer={offer}>
      A special monster is also in {keys.length === 1 ? 'room' : 'rooms'} {listOf(keys)}.
    </Advice>
  );
}
