'use client';

import { useState, type ReactElement } from 'react';
import { dateOf } from '@/components/ledger/when';
import { Dialog } from '@/components/ui/dialog';
import { useAnyRecord } from '@/lib/client/prep';
import { useVersions } from '@/lib/client/prep/use-versions';
import { useTitle } from '../links/use-title';
import { VersionView } from './version-view';

interface HistoryDialogProps {
  recordId: string;
  onClose(): void;
}

export function HistoryDialog({ recordId, onClose }: HistoryDialogProps): ReactElement {
  const record = useAnyRecord(recordId);
  const title = useTitle(record);
  const { data: versions, error } = useVersions(recordId);
  const [chosen, setChosen] = useState<number>();
  const revision = chosen ?? versions?.[0]?.revision;
  const nothing = versions
    ? 'There are none yet. Each time you change this, what it said before is kept here.'
    : 'Opening the history…';

  return (
    <Dialog title="Earlier versions" description={title} width="wide" onClose={onClose}>
      {record && revision !== undefined ? (
        <div className="grid h-[min(30rem,62vh)] grid-cols-[12.5rem_1fr] grid-rows-1 gap-4">
          <ul aria-label="Versions" className="-m-1 overflow-y-auto p-1">
            {versions?.map((version) => (
              <li key={version.revision}>
                <button
                  type="button"
                  aria-pressed={version.revision === revision}
                  onClick={() => setChosen(version.revision)}
                  className="text-soft hover:text-ink aria-pressed:bg-amber/10 aria-pressed:text-ink flex w-full justify-between rounded-md px-2.5 py-1.5 tabular-nums aria-pressed:shadow-[inset_3px_0_var(--amber)]"
                >
                  <span>{dateOf(version.savedAt)}</span>{' '}
                  <span>{new Date(version.savedAt).toLocaleTimeString('en-GB')}</span>
                </button>
              </li>
            ))}
          </ul>
          <VersionView present={record} revision={revision} onRestored={onClose} />
        </div>
      ) : (
        <p role="status" className={error ? 'text-red' : 'text-soft'}>
          {error?.message ?? nothing}
        </p>
      )}
    </Dialog>
  );
}
