import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/field';
import { useRestore } from '@/lib/client/use-backups';
import { ACCESS_KEPT, sizeInWords, type ListedBackup } from '@/lib/formats/backups';
import { BackupContents } from './backup-contents';
import { momentOf } from './backup-words';

interface RestoreDialogProps {
  from: ListedBackup | File;
  onClose: () => void;
}

export function RestoreDialog({ from, onClose }: RestoreDialogProps): ReactElement {
  const restore = useRestore();
  const isBusy = restore.isPending || restore.isSuccess;
  const isFile = from instanceof File;
  return (
    <Dialog
      title={isFile ? 'Restore from this file?' : `Go back to ${momentOf(from.at)}?`}
      description="It replaces every campaign and account on this server. Anything written, played or created since is taken back, for every GM."
      onClose={() => !isBusy && onClose()}
    >
      <div className="card">
        {isFile ? (
          <p className="wrap-anywhere">
            {from.name} <span className="text-soft text-[13px]">· {sizeInWords(from.size)}</span>
          </p>
        ) : (
          <BackupContents backup={from} most={8} />
        )}
      </div>
      <ul className="text-soft my-3 grid list-disc gap-1 pl-5">
        <li>
          <b className="text-ink">You can come back.</b> What is here now is backed up first.
        </li>
        <li>Open tabs and players’ screens follow by themselves.</li>
        <li>{ACCESS_KEPT} Unused invitations end.</li>
        {isFile && (
          <li>If it is from another server, you will sign in with an account from there.</li>
        )}
      </ul>
      <Problem>{restore.error?.message}</Problem>
      <DialogButtons>
        <p role="status" className="text-soft mr-auto text-[13px]">
          {isBusy && 'Checking it, saving what is here, and restoring…'}
        </p>
        <Button disabled={isBusy} onClick={onClose}>
          Cancel
        </Button>
        <Button tone="danger" disabled={isBusy} onClick={() => restore.mutate(from)}>
          Restore everything
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
