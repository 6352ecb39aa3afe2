'use client';

import { Layers } from 'lucide-react';
import type { ReactElement } from 'react';
import { NotFound } from '@/components/prep/bin/not-found';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Loading, Page } from '@/components/ui/page';
import { newRecordId, usePrepActions, useSite } from '@/lib/client/prep';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { addingLevel } from '@/lib/places/edits/site-edits';
import type { Site } from '@/lib/places/site';
import { DeskContext } from '../desk';
import { FrontsView } from '../fronts/fronts-view';
import { KeyView } from '../key/key-view';
import { AlarmBar } from '../roster/alarm-bar';
import { RosterView } from '../roster/roster-view';
import { SheetView } from '../sheet/sheet-view';
import { StockView } from '../stock/stock-view';
import { MapView } from './map-view';
import { useOfferingCommands } from './site-commands';
import { SiteHeader } from './site-header';
import { useSiteDesk } from './use-site-desk';
import { Scrolling } from './view-parts';

/** Only a site that was written by hand, or emptied from two tabs at once, has none. */
function NoLevels({ site }: { site: Site }): ReactElement {
  const { edit } = usePrepActions();
  const action = (
    <Button tone="go" onClick={() => edit('adding a level', addingLevel(site, newRecordId))}>
      Add a level
    </Button>
  );
  return (
    <Page title={site.record.name}>
      <EmptyState icon={Layers} title="This site has no levels" action={action}>
        A level holds one map and its rooms.
      </EmptyState>
    </Page>
  );
}

function OpenSite({ site }: { site: Site }): ReactElement {
  const desk = useSiteDesk(site);
  const partyRoomId = desk?.state.partyRoomId;
  // The rail's key would ask the server for a page that is open already.
  useHotkeys(partyRoomId ? { L: () => desk.openRoom(partyRoomId) } : {}, { first: true });
  useOfferingCommands(desk);
  if (!desk) return <NoLevels site={site} />;
  // Stocking and fronts are done between sessions, and need the height more than a turn's controls.
  const isPrep = ['stock', 'fronts'].includes(desk.view) && !partyRoomId && !desk.state.alarm;
  return (
    <DeskContext value={desk}>
      <div className="@container/site flex h-full flex-col print:block print:h-auto">
        <SiteHeader />
        {desk.view === 'map' ? <MapView /> : !isPrep && <AlarmBar />}
        {desk.view === 'key' && <KeyView />}
        {desk.view === 'sheet' && <SheetView />}
        {desk.view === 'stock' && <StockView />}
        {desk.view === 'fronts' && <FrontsView />}
        {desk.view === 'roster' && (
          <Scrolling label="The roster" className="pt-4">
            <RosterView />
          </Scrolling>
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
