'use client';

import { useEffect, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { useUndo } from '@/lib/client/use-undo';
import type { OwnCreature } from '@/lib/prep/records/creature';
import { BlockEditing } from './block-editing';
import { isTypingIn } from './use-undo-within';

/** Escape in a field is that field's. The dialog hears it first, unless it is marked as handled. */
function spareFields(event: KeyboardEvent): void {
  if (event.key === 'Escape' && isTypingIn(event.target)) event.preventDefault();
}

interface BlockDialogProps {
  creature: OwnCreature;
  onClose(): void;
}

/** The stat block editor over a page that the GM should not have to leave, such as a roster. */
export function BlockDialog({ creature, onClose }: BlockDialogProps): ReactElement {
  const { undoLabel, press } = useUndo();
  useEffect(() => {
    window.addEventListener('keydown', spareFields, true);
    return () => window.removeEventListener('keydown', spareFields, true);
  }, []);

  return (
    <Dialog title="Edit the stat block" width="wide" onClose={onClose}>
      <div className="[&_*]:scroll-mb-20!">
        <BlockEditing start={creature} />
      </div>
      <div className="bg-panel sticky -bottom-5 -mx-5 mt-4 -mb-5 flex items-center gap-2 border-t px-5 py-3">
        <p className="text-soft grow text-[13px]">Each change saves itself.</p>
        {undoLabel && (
          <Button tone="quiet" hotkey="Ctrl Z" onClick={() => press('undo')}>
            <span className="max-w-[30vw] truncate">Undo {undoLabel}</span>
          </Button>
        )}
        <Button tone="go" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
