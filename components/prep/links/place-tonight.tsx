'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { usePrepActions, useSessionPrep } from '@/lib/client/prep';
import type { PrepRecord } from '@/lib/prep/records';
import { placeScene } from '@/lib/prep/scene-edits';
import { placeLine, SLOT_OF_KIND } from '@/lib/prep/session-edits';

/** For a record that stands on no night's pages. */
export function PlaceTonight({
  record,
  sessionId,
}: {
  record: PrepRecord;
  sessionId: string;
}): ReactElement | null {
  const prep = useSessionPrep(sessionId);
  const { edit } = usePrepActions();
  const slot = SLOT_OF_KIND[record.kind];
  if (!prep || !slot) return null;
  const changes =
    record.kind === 'scene' ? placeScene(prep, record.id) : [placeLine(prep, slot, record.id)];
  return (
    <Button tone="go" onClick={() => edit('putting it on the one-sheet', changes)}>
      Put on tonight’s one-sheet
    </Button>
  );
}
