import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ACCESS_WENT_BACK, type BackupList } from '@/lib/formats/backups';
import { momentOf } from './backup-words';

const NEWS_FOR_MS = 7 * 24 * 60 * 60 * 1000;

/** A backup that failed, and a recent restore. */
export function BackupNews({ list }: { list: BackupList }): ReactElement {
  const [openedAt] = useState(Date.now);
  const { failure, lastRestore, backups } = list;
  const saved = backups.find(({ name }) => name === lastRestore?.savedAs);
  return (
    <>
      {failure && (
        <p role="alert" className="card border-red/40 flex gap-2.5">
          <TriangleAlert aria-hidden size={16} className="text-red mt-0.5 shrink-0" />
          <span className="wrap-anywhere">
            <b>The automatic backup failed</b> on {momentOf(failure.at)}: {failure.message}. It is
            tried again every hour.
          </span>
        </p>
      )}
      {lastRestore && openedAt - lastRestore.at < NEWS_FOR_MS && (
        <p role="status" className="card flex gap-2.5">
          <CircleCheck aria-hidden size={16} className="text-green mt-0.5 shrink-0" />
          <span>
            <b>A backup was restored</b> on {momentOf(lastRestore.at)}.{' '}
            {saved?.reason === 'restore' &&
              'To take that back, restore the newest one marked “Before a restore”. '}
            {!lastRestore.keptAccess && ACCESS_WENT_BACK}
          </span>
        </p>
      )}
    </>
  );
}
