import clsx from 'clsx';
import type { ReactElement } from 'react';

interface EditorFootProps {
  /** Hangs below the editor, so that the text round it does not move. */
  floats: boolean;
  saveKey: string;
  /** Given once there is something to throw away. */
  onDiscard?(): void;
  onDone(): void;
}

/** Names the keys, and gives a tablet something to press. */
export function EditorFoot({ floats, saveKey, onDiscard, onDone }: EditorFootProps): ReactElement {
  return (
    <div
      className={clsx(
        'text-faint flex items-center gap-1 font-sans text-xs print:hidden',
        floats ? 'bg-panel absolute top-full right-0 z-10 mt-1 rounded-md border pl-2' : 'mt-2',
      )}
    >
      <span className="mr-2 grow">{saveKey} or Esc saves</span>
      {onDiscard && (
        <button type="button" onClick={onDiscard} className="hover:text-ink h-6 px-2 font-medium">
          Discard
        </button>
      )}
      <button
        type="button"
        onClick={onDone}
        className="bg-raised text-ink h-6 rounded-md px-2.5 font-medium"
      >
        Done
      </button>
    </div>
  );
}
