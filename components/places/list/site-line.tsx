'use client';

import { Map as MapIcon } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { RecordName } from '@/components/prep/page/record-name';
import { buttonLook } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { pathTo } from '@/lib/prep/path-to';
import type { SiteRecord } from '@/lib/prep/records/site';
import { PartyPlace, SiteCounts } from './site-facts';
import { useSiteOutline } from './use-site-outline';

/** A site as it stands on a night's page. */
export function SiteLine({ record }: { record: SiteRecord }): ReactElement {
  const { home } = useCampaign();
  const site = useSiteOutline(record);
  return (
    <div className="card flex items-center gap-3 text-sm">
      <div className="flex min-w-0 grow flex-wrap items-baseline gap-x-2 gap-y-0.5 wrap-anywhere">
        <b>
          <RecordName target={record.id} shown={null} />
        </b>
        {site && <SiteCounts site={site} />}
        {site && <PartyPlace site={site} />}
      </div>
      <Link
        href={home + pathTo(record)}
        aria-label={`Open the map of ${record.name}`}
        className={buttonLook()}
      >
        <MapIcon aria-hidden size={14} />
        Open the map
      </Link>
    </div>
  );
}
