import clsx from 'clsx';
import type { ReactElement } from 'react';

interface EditorFootProps {
  /** Hangs below the editor, so that the text round it does not move. */
  floats: boolean;
  saveKey: string;
  onDone(): void;
}

/** Names the keys, and gives a tablet something to press. */
export function EditorFoot({ floats, saveKey, onDone }: EditorFootProps): ReactElement {
  return (
    <div
      className={clsx(
        'text-faint flex items-center justify-between gap-3 font-sans text-xs print:hidden',
        floats ? 'bg-panel absolute top-full right-0 z-10 mt-1 rounded-md border pl-2' : 'mt-2',
      )}
    >
      {saveKey} saves · Esc cancels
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
