'use client';

import { Redo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useUndo } from '@/lib/client/use-undo';

export function UndoButtons(): ReactElement {
  const { undoLabel, redoLabel, press } = useUndo();
  const undo = (): void => press('undo');
  const redo = (): void => press('redo');
  useHotkeys({ 'mod+z': undo, 'mod+shift+z': redo, 'mod+y': redo });

  return (
    <>
      {undoLabel && (
        <Button tone="quiet" hotkey="Ctrl Z" title={`Undo ${undoLabel}`} onClick={undo}>
          <span className="max-w-[20vw] truncate">
            Undo <span className="max-lg:sr-only">{undoLabel}</span>
          </span>
        </Button>
      )}
      {redoLabel && <IconButton icon={Redo2} label={`Redo ${redoLabel}`} onClick={redo} />}
    </>
  );
}
