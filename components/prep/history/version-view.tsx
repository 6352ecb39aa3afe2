'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { notify } from '@/lib/client/notices';
import { usePrepActions, useRecordsWith } from '@/lib/client/prep';
import { useVersion } from '@/lib/client/prep/use-versions';
import { useCampaign } from '@/lib/client/use-campaign';
import { formatCoins } from '@/lib/engine/ledger/coins';
import { compareVersions } from '@/lib/prep/recovery/compare-versions';
import { goneBackTo } from '@/lib/prep/recovery/earlier-versions';
import type { PrepRecord } from '@/lib/prep/records';
import { referencesOf } from '@/lib/prep/references';
import { namesIn } from '@/lib/prep/session-prep';
import { COMES_BACK, Differences, GOES } from './differences';

interface VersionViewProps {
  present: PrepRecord;
  revision: number;
  onRestored(): void;
}

export function VersionView({ present, revision, onRestored }: VersionViewProps): ReactElement {
  const { rules } = useCampaign();
  const { save } = usePrepActions();
  const { data, error } = useVersion(present.id, revision);
  const earlier = data && goneBackTo(data.record, present);
  const records = useRecordsWith([present, earlier ?? present].flatMap(referencesOf));
  if (!earlier)
    return (
      <p role="status" className={error ? 'text-red' : 'text-faint'}>
        {error?.message ?? 'Opening that version…'}
      </p>
    );

  function restore(version: PrepRecord): void {
    if (!save(version, 'going back to an earlier version')) return;
    notify('Restored. The version that it replaced is in the history.', 'done');
    onRestored();
  }

  const differences = compareVersions(earlier, present, namesIn(records, ''), (amount) =>
    formatCoins(amount, rules.coins),
  );
  return (
    <div className="flex min-h-0 min-w-0 flex-col gap-3">
      <div
        role="region"
        aria-label="What would change"
        tabIndex={0}
        className="bg-page min-h-0 grow overflow-y-auto rounded-lg border p-4"
      >
        <Differences differences={differences} />
      </div>
      <div className="flex flex-wrap items-center gap-3 text-[13px]">
        <span className={COMES_BACK}>comes back</span>
        <span className={GOES}>goes</span>
        <Button tone="go" className="ml-auto" onClick={() => restore(earlier)}>
          Restore this version
        </Button>
      </div>
    </div>
  );
}
