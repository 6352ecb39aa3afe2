import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/field';
import { useDeleteBackup } from '@/lib/client/use-backups';
import type { Backup } from '@/lib/formats/backups';
import { momentOf } from './backup-words';

interface DeleteBackupDialogProps {
  backup: Backup;
  onClose: () => void;
}

export function DeleteBackupDialog({ backup, onClose }: DeleteBackupDialogProps): ReactElement {
  const remove = useDeleteBackup();
  return (
    <Dialog
      title={`Delete the backup of ${momentOf(backup.at)}?`}
      description="Your campaigns stay as they are. This cannot be undone."
      onClose={onClose}
    >
      <Problem>{remove.error?.message}</Problem>
      <DialogButtons>
        <Button onClick={onClose}>Keep it</Button>
        <Button tone="danger" disabled={remove.isPending} onClick={() => remove.mutate(backup)}>
          Delete backup
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
