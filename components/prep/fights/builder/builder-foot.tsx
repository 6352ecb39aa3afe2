import { Redo2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Problem } from '@/components/ui/field';
import { Kbd } from '@/components/ui/kbd';
import type { RosterDesk } from './roster-desk';

const KEYS = [
  ['↑ ↓', 'choose'],
  ['Enter', 'add'],
  ['Shift Enter', 'one fewer'],
  ['/', 'to the roster and back'],
  ['+ − Del', 'on the roster'],
];

interface BuilderFootProps {
  desk: RosterDesk;
  problem: string | undefined;
  saveState: ReactNode;
  onClose(): void;
}

export function BuilderFoot({
  desk: { undo, redo },
  problem,
  saveState,
  onClose,
}: BuilderFootProps): ReactElement {
  return (
    <div className="flex min-h-12 shrink-0 items-center gap-2 border-t px-4 text-[13px]">
      <div className="min-w-0 flex-1">
        <Problem>{problem}</Problem>
        {!problem && (
          <ul
            aria-label="Keys"
            className="text-faint flex h-5 flex-wrap gap-x-3.5 overflow-hidden text-xs leading-5 pointer-coarse:hidden"
          >
            {KEYS.map(([keys, does]) => (
              <li key={keys} className="whitespace-nowrap">
                <Kbd>{keys}</Kbd>
                <span className="sr-only">{keys}:</span> {does}
              </li>
            ))}
          </ul>
        )}
      </div>
      {undo && (
        <Button tone="quiet" hotkey="Ctrl Z" title={`Undo ${undo.label}`} onClick={undo.run}>
          <span className="max-w-[20vw] truncate">Undo {undo.label}</span>
        </Button>
      )}
      {redo && <IconButton icon={Redo2} label={`Redo ${redo.label}`} onClick={redo.run} />}
      {saveState}
      <Button tone="go" hotkey="Esc" onClick={onClose}>
        Done
      </Button>
    </div>
  );
}
