'use client';

import { useEffect, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { onDemand } from '@/components/ui/on-demand';
import { useStore } from '@/lib/client/store';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useSaveActions } from '@/lib/client/use-saves';
import { closeSaves, openSaves, savesShown, tellOutcome } from './open-saves';

const SavesDialog = onDemand(async () => (await import('./saves-dialog')).SavesDialog);

/** The footer's way to the saves. It keeps their dialog, and the quick save's key. */
export function SavesButton(): ReactElement {
  const actions = useSaveActions();
  const isOpen = useStore(savesShown);
  useHotkeys({ q: ({ repeat }) => repeat || void actions.save('quick').then(tellOutcome) });
  // The browser's Back button can leave the campaign with the dialog open.
  useEffect(() => closeSaves, []);

  return (
    <>
      <Button tone="quiet" title="Save the table, or go back to a save" onClick={openSaves}>
        Saves
      </Button>
      {isOpen && <SavesDialog />}
    </>
  );
}
