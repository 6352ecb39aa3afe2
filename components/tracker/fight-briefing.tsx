'use client';

import { FileText } from 'lucide-react';
import Link from 'next/link';
import { Fragment, type ReactElement } from 'react';
import { ShowMapButton } from '@/components/prep/fight-page/show-map-button';
import { BRIEFING_LINES, BRIEFING_ORDER } from '@/components/prep/fights/briefing-lines';
import { DiceText } from '@/components/table/rollable';
import { buttonLook } from '@/components/ui/button';
import { useRecord } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import type { Fight } from '@/lib/engine/state/fight';
import { pathTo } from '@/lib/prep/path-to';

/** The fight's rule, terrain and ending. Long ones scroll, and leave the order its room. */
export function FightBriefing({ fight }: { fight: Fight }): ReactElement | null {
  const { home, isRehearsal } = useCampaign();
  const planned = useRecord('fight', fight.plannedId);
  const briefing = planned ?? fight.briefing;
  const map = useRecord('image', isRehearsal ? null : briefing?.mapImageId);
  const lines = BRIEFING_ORDER.filter((line) => briefing?.[line]);
  if (!briefing || (lines.length === 0 && !map && !planned?.pageOf)) return null;

  return (
    <section aria-label="To keep in mind" className="flex items-start justify-end gap-2">
      {lines.length > 0 && (
        <dl
          tabIndex={0}
          className="text-soft grid max-h-28 min-w-0 grow grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-2.5 overflow-y-auto text-[13px] leading-[18px] wrap-anywhere"
        >
          {lines.map((line) => (
            <Fragment key={line}>
              <dt className="label whitespace-nowrap">
                {line === 'rule' ? 'Rule' : BRIEFING_LINES[line].label}
              </dt>
              <dd className={line === 'rule' ? 'text-ink' : undefined}>
                <DiceText text={briefing[line]} label={fight.name} />
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
      <div className={lines.length > 1 ? 'grid shrink-0 gap-1' : 'flex shrink-0 gap-1'}>
        {map && <ShowMapButton imageId={map.id} />}
        {planned?.pageOf && (
          <Link href={home + pathTo(planned)} className={buttonLook('quiet')}>
            <FileText aria-hidden size={14} />
            Fight page
          </Link>
        )}
      </div>
    </section>
  );
}
