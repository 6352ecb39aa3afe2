import { Download, History, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, buttonLook, IconButton } from '@/components/ui/button';
import { Chip, type ChipTone } from '@/components/ui/chip';
import { backupAddress } from '@/lib/client/use-backups';
import { sizeInWords, type BackupReason, type ListedBackup } from '@/lib/formats/backups';
import { BackupContents } from './backup-contents';
import { momentOf, WHY } from './backup-words';
import { DeleteBackupDialog } from './delete-backup-dialog';
import { RestoreDialog } from './restore-dialog';

const TONES: Partial<Record<BackupReason, ChipTone>> = {
  manual: 'amber',
  session: 'green',
  damaged: 'red',
};

function BackupRow({ backup }: { backup: ListedBackup }): ReactElement {
  const [asking, setAsking] = useState<'restore' | 'delete' | null>(null);
  const close = (): void => setAsking(null);
  return (
    <tr className="border-t align-baseline *:py-2.5 *:pr-4">
      <th scope="row" className="text-left font-semibold whitespace-nowrap tabular-nums">
        {momentOf(backup.at)}
      </th>
      <td>
        <Chip tone={TONES[backup.reason]}>{WHY[backup.reason]}</Chip>
      </td>
      <td className="w-full min-w-56">
        <BackupContents backup={backup} most={2} />
      </td>
      <td className="text-soft text-right whitespace-nowrap tabular-nums">
        {sizeInWords(backup.bytes)}
      </td>
      <td className="py-1.5! pr-0! align-top">
        <div className="flex justify-end gap-1">
          {backup.contents && (
            <Button icon={History} onClick={() => setAsking('restore')}>
              Restore
            </Button>
          )}
          <a href={backupAddress(backup)} download className={buttonLook('quiet')}>
            <Download aria-hidden size={14} />
            Download
          </a>
          <IconButton icon={Trash2} label="Delete" onClick={() => setAsking('delete')} />
        </div>
        {asking === 'restore' && <RestoreDialog from={backup} onClose={close} />}
        {asking === 'delete' && <DeleteBackupDialog backup={backup} onClose={close} />}
      </td>
    </tr>
  );
}

export function BackupTable({ backups }: { backups: ListedBackup[] }): ReactElement {
  return (
    <div className="relative overflow-x-auto">
      <table aria-label="Backups" className="w-full">
        <thead>
          <tr className="label text-left *:pr-4 *:pb-2 *:font-semibold">
            <th scope="col">When</th>
            <th scope="col">Why</th>
            <th scope="col">What is in it</th>
            <th scope="col" className="text-right">
              Size
            </th>
            <th scope="col">
              <span className="sr-only">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {backups.map((backup) => (
            <BackupRow key={backup.name} backup={backup} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
