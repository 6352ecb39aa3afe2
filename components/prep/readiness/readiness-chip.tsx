'use client';

import clsx from 'clsx';
import { Check, ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { chipLook } from '@/components/ui/chip';
import { onDemand } from '@/components/ui/on-demand';
import { useSessionPrep } from '@/lib/client/prep';
import { formatNumber } from '@/lib/engine/words';
import { isBlank } from '@/lib/prep/readiness/blank';
import { useNightReport } from './use-findings';

const ReadinessList = onDemand(async () => (await import('./readiness-list')).ReadinessList);

/** The count of findings, which opens their list. It is hidden during play. */
export function ReadinessChip({ sessionId }: { sessionId: string }): ReactNode {
  const report = useNightReport(sessionId);
  const prep = useSessionPrep(sessionId);
  const [isOpen, setOpen] = useState(false);
  if (!report || !prep) return null;

  const count = report.open.length;
  const isNew = isBlank(prep.oneSheet) && isBlank(prep.prepRead);
  const words =
    count === 0 ? 'Ready' : isNew ? 'A fresh page' : `${formatNumber(count)} to look at`;
  const Icon = count === 0 ? Check : ListChecks;
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label={`Readiness report: ${words}`}
        title="Readiness report"
        onClick={() => setOpen(true)}
        className={clsx(chipLook(), 'hover:text-ink tabular-nums print:hidden')}
      >
        <Icon aria-hidden size={12} />
        {words}
      </button>
      {isOpen && (
        <ReadinessList prep={prep} report={report} isNew={isNew} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
