'use client';

import { Map as MapIcon } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { ImportLink } from '@/components/import/import-link';
import { EmptyState } from '@/components/ui/empty-state';
import { Loading, Page } from '@/components/ui/page';
import { useRecords, useSite } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { pathTo } from '@/lib/prep/path-to';
import type { SiteRecord } from '@/lib/prep/records/site';
import { DueChip } from '../restock/due-chip';
import { NewSiteForm } from './new-site-form';
import { PartyPlace, SiteCounts } from './site-facts';
import { SiteThumbnail } from './site-thumbnail';

function SiteCard({ record }: { record: SiteRecord }): ReactElement {
  const { home } = useCampaign();
  const site = useSite(record.id);
  return (
    <li className="card hover:border-faint relative grid grid-cols-1 content-start gap-1 p-2.5!">
      <SiteThumbnail site={site} />
      <div className="grid grid-cols-1 gap-1 px-1 pt-1.5 wrap-anywhere">
        <Link
          href={home + pathTo(record)}
          prefetch={false}
          className="font-title line-clamp-2 text-lg leading-tight font-semibold after:absolute after:inset-0"
        >
          {record.name}
        </Link>
        {record.alias && (
          <p className="text-teal line-clamp-1 text-[13px]">Known as {record.alias}</p>
        )}
        {site && <SiteCounts site={site} />}
        {site && <PartyPlace site={site} />}
        {site && <DueChip site={site} />}
      </div>
    </li>
  );
}

export function SiteList(): ReactElement {
  const sites = useRecords('site')?.toSorted((a, b) => a.name.localeCompare(b.name));
  if (!sites) return <Loading what="the places" />;

  if (sites.length === 0) {
    return (
      <Page title="Places" tools={<ImportLink what="a dungeon" />}>
        <EmptyState
          icon={MapIcon}
          title="Key a dungeon, a manor or a town"
          action={<NewSiteForm sites={sites} />}
        >
          A site is a map with an entry for each room, and a roster of who lives there. Upload a
          map, draw one or have one generated, and reveal it to the players room by room.
        </EmptyState>
      </Page>
    );
  }

  return (
    <Page
      title="Places"
      tools={
        <>
          <ImportLink what="a dungeon" />
          <NewSiteForm sites={sites} />
        </>
      }
    >
      <ul className="grid grid-cols-1 gap-3 @xl:grid-cols-2 @4xl:grid-cols-3">
        {sites.map((record) => (
          <SiteCard key={record.id} record={record} />
        ))}
      </ul>
    </Page>
  );
}
