'use client';

import { Download, History } from 'lucide-react';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { download } from '@/components/ui/download';
import { discardStranded, strandedEdits } from '@/lib/client/prep/stranded';
import { forgetReload, RESTORE_MARK, wasReloadedForRestore } from '@/lib/client/restored';

const neverChanges = (): (() => void) => () => undefined;

function Notice(): ReactElement | null {
  const [edits] = useState(strandedEdits);
  const [isShown, setShown] = useState(() => wasReloadedForRestore() || edits !== '');
  const [isTaken, setTaken] = useState(false);
  if (!isShown) return null;

  function take(): void {
    download(new Blob([edits], { type: 'text/markdown' }), 'Unsaved edits.md');
    setTaken(true);
  }

  function dismiss(): void {
    forgetReload();
    discardStranded();
    setShown(false);
  }

  return (
    <div
      role="status"
      className="floating fixed inset-x-4 bottom-16 mx-auto flex w-fit max-w-3xl flex-wrap items-center gap-3 px-4 py-2.5 print:hidden"
    >
      <History aria-hidden size={16} className="text-amber shrink-0" />
      <p className="min-w-48 flex-1">
        <b>A backup was restored,</b> and this page shows what it held.
        {edits && ' Some edits had not been saved by then, and are not in it.'}
      </p>
      {edits && (
        <Button tone="go" icon={Download} onClick={take}>
          Download them
        </Button>
      )}
      <Button onClick={dismiss}>{edits && !isTaken ? 'Discard them' : 'OK'}</Button>
    </div>
  );
}

/** Marks the page with the last restore, and explains a reload that one has caused. */
export function RestoreNotice({ restoreId }: { restoreId: string }): ReactElement {
  const isLoaded = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  return (
    <>
      <div hidden id={RESTORE_MARK} data-id={restoreId} />
      {isLoaded && <Notice />}
    </>
  );
}
