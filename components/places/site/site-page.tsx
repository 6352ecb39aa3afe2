'use client';

import type { ReactElement } from 'react';
import { NotFound } from '@/components/prep/bin/not-found';
import { Loading } from '@/components/ui/page';
import { useSite } from '@/lib/client/prep';
import type { Site } from '@/lib/places/site';
import { DeskContext } from '../desk';
import { RosterView } from '../roster/roster-view';
import { MapView } from './map-view';
import { SiteHeader } from './site-header';
import { useSiteDesk } from './use-site-desk';

function OpenSite({ site }: { site: Site }): ReactElement | null {
  const desk = useSiteDesk(site);
  if (!desk) return null;
  return (
    <DeskContext value={desk}>
      <div className="flex h-full flex-col">
        <SiteHeader />
        {desk.view === 'map' && <MapView />}
        {desk.view === 'roster' && (
          <div className="@container min-h-0 flex-1 overflow-y-auto px-7 py-5">
            <RosterView />
          </div>
        )}
      </div>
    </DeskContext>
  );
}

export function SitePage({ siteId }: { siteId: string }): ReactElement {
  const site = useSite(siteId);
  if (site === undefined) return <Loading what="the site" />;
  if (!site) return <NotFound noun="site" instead={{ path: '/places', label: 'See all places' }} />;
  return <OpenSite key={siteId} site={site} />;
}
