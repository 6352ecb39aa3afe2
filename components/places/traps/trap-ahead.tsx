'use client';

import type { ReactElement } from 'react';
import { listOf } from '@/lib/engine/words';
import { liveTrapsIn } from '@/lib/places/contents';
import { useDesk } from '../desk';
import { ContentIcon } from '../map/content-marks';

/** Beside an exit, so that the GM knows before the party goes through. */
export function TrapAhead({ roomId }: { roomId: string | undefined }): ReactElement | null {
  const { site, state } = useDesk();
  const traps = roomId ? liveTrapsIn(site, state, roomId) : [];
  if (traps.length === 0) return null;
  const words = `Trapped: ${listOf(traps.map(({ name }) => name))}`;
  return (
    <span role="img" aria-label={words} title={words} className="inline-flex align-text-bottom">
      <ContentIcon kind="trap" />
    </span>
  );
}
