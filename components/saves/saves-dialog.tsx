'use client';

import { History } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/field';
import { useSaveActions, useSaves, type SaveOutcome } from '@/lib/client/use-saves';
import { closeSaves, savesShown, tellOutcome } from './open-saves';
import { briefly } from './save-words';
import { SlotRow } from './slot-row';

/** It waits for the list, so that it opens at its full height with focus on its first button. */
export function SavesDialog(): ReactElement | null {
  const { list, problem } = useSaves();
  const actions = useSaveActions();
  const [outcome, setOutcome] = useState<SaveOutcome | null>(null);
  if (!list && !problem) return null;
  const returnPoint = list?.returnPoint;

  function onChanged(changed: SaveOutcome): void {
    setOutcome(changed);
    // A quick GM may have shut the dialog before the answer came.
    if (!changed.ok && !savesShown.get()) tellOutcome(changed);
  }

  function onLoaded(loaded: SaveOutcome): void {
    if (!loaded.ok) return onChanged(loaded);
    closeSaves();
    tellOutcome(loaded);
  }

  /** The page's keys are silent in a dialog, but this one is shown here. */
  function onKeyDown(event: KeyboardEvent): void {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
    if (event.key !== 'q' || !isPlain || event.target instanceof HTMLInputElement) return;
    void actions.save('quick').then(onChanged);
  }

  return (
    <div className="contents" onKeyDown={onKeyDown}>
      <Dialog
        title="Saves"
        description="Play is always stored. A save is a moment to come back to, and a load can be undone."
        width="wide"
        onClose={closeSaves}
      >
        <div className="not-empty:mb-2">
          <Problem>{outcome?.ok === false ? outcome.message : problem}</Problem>
        </div>
        {list?.slots.map((info) => (
          <SlotRow key={info.slot} info={info} onChanged={onChanged} onLoaded={onLoaded} />
        ))}
        {returnPoint && (
          <div className="flex items-center gap-3 border-t pt-3">
            <Button icon={History} onClick={() => void actions.discardChanges().then(onLoaded)}>
              Discard changes
            </Button>
            <p className="text-soft truncate text-[13px]" title={briefly(returnPoint)}>
              Goes back to <b className="text-ink">{returnPoint.name}</b> · {briefly(returnPoint)}
            </p>
          </div>
        )}
        <p role="status" className="sr-only">
          {outcome?.ok && outcome.message}
        </p>
      </Dialog>
    </div>
  );
}
