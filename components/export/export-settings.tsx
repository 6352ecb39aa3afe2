import type { ReactElement } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import { ExportButton, ExportOutcome, WhatIsExported } from './export-button';
import { useExport } from './use-export';

export function ExportSettings(): ReactElement {
  const exporter = useExport(useCampaign());
  return (
    <>
      <WhatIsExported />
      <div>
        <ExportButton exporter={exporter} />
      </div>
      <ExportOutcome exporter={exporter} />
    </>
  );
}
