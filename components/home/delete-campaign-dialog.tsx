import type { ReactElement } from 'react';
import { ExportButton, ExportOutcome } from '@/components/export/export-button';
import { useExport } from '@/components/export/use-export';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/field';
import { useDeleteCampaign } from '@/lib/client/use-campaign-list';

interface DeleteCampaignDialogProps {
  campaign: { id: string; name: string };
  onClose: () => void;
}

export function DeleteCampaignDialog({
  campaign,
  onClose,
}: DeleteCampaignDialogProps): ReactElement {
  const remove = useDeleteCampaign();
  const exporter = useExport(campaign);
  return (
    <Dialog
      title={`Delete ${campaign.name}?`}
      description="Its prep, party, ledger and images go with it, and its player link stops working. This cannot be undone."
      onClose={onClose}
    >
      <ExportOutcome exporter={exporter} />
      <Problem>{remove.error?.message}</Problem>
      <DialogButtons>
        <Button onClick={onClose}>Keep it</Button>
        <ExportButton exporter={exporter}>Export it first</ExportButton>
        <Button
          tone="danger"
          disabled={remove.isPending || exporter.isPending}
          onClick={() => remove.mutate(campaign.id, { onSuccess: onClose })}
        >
          Delete campaign
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
