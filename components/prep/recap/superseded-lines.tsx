'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { plainText } from '@/lib/prep/markdown/plain-text';
import { linesStillIn } from '@/lib/prep/recap/edit-recap';
import type { Recap } from '@/lib/prep/records/recap';
import { useNames } from '../links/use-names';
import { unflagLine, useFlaggedLines } from './flagged-lines';

/** Edited lines that drafting again has outdated, each until the GM changes it or keeps it. */
export function SupersededLines({ recap }: { recap: Recap }): ReactElement {
  const campaignId = useCampaign().id;
  const flagged = useFlaggedLines(campaignId, recap.id);
  const lines = flagged.length > 0 ? linesStillIn(recap.markdown, flagged) : [];
  const nameOf = useNames(lines.join('\n\n'));
  return (
    <div aria-live="polite" className="text-soft text-[13px] print:hidden">
      {lines.map((line) => (
        <div key={line} className="border-amber mb-4 flex items-start gap-2 border-l-2 pl-3">
          <p className="flex-1 wrap-anywhere">
            A line that you edited is out of date, so change it or take it out:{' '}
            <q className="text-ink">{plainText(line, nameOf)}</q>
          </p>
          <Button tone="quiet" onClick={() => unflagLine(campaignId, recap.id, line)}>
            Keep it
          </Button>
        </div>
      ))}
    </div>
  );
}
