import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { ExportButton, ExportOutcome, WhatIsExported } from './export-button';
import { useExport } from './use-export';

interface ExportDialogProps {
  campaign: { id: string; name: string };
  onClose: () => void;
}

export function ExportDialog({ campaign, onClose }: ExportDialogProps): ReactElement {
  const exporter = useExport(campaign);
  return (
    <Dialog
      title={`Export ${campaign.name}`}
      description="Plain files, to keep, to read in Obsidian or to move to another Tablewright."
      onClose={onClose}
    >
      <div className="grid gap-4">
        <WhatIsExported />
        <ExportOutcome exporter={exporter} />
      </div>
      <DialogButtons>
        <ExportButton exporter={exporter} tone={exporter.isSuccess ? 'plain' : 'go'} />
        <Button tone={exporter.isSuccess ? 'go' : 'quiet'} onClick={onClose}>
          {exporter.isSuccess ? 'Done' : 'Cancel'}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
