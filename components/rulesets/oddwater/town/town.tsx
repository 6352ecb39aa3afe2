'use client';

import { useSearchParams } from 'next/navigation';
import { Tabs, Tooltip } from 'radix-ui';
import type { ReactElement } from 'react';
import { OursNote } from '@/components/rulesets/oddwater/whose';
import { Page } from '@/components/ui/page';
import { TabList, tabValue } from '@/components/ui/tab-list';
import { useTable } from '@/lib/client/use-table';
import { whyTownIsShut } from '@/lib/rulesets/oddwater/town/offers';
import { Attractions } from './attractions';
import { Guild } from './guild';
import { Recovery } from './recovery';
import { Shop } from './shop';
import { TillLine, TillProvider } from './till';
import { TownHead } from './town-head';

const QUARTERS = { Guild, Shop, 'Lodging and Temple': Recovery, 'Side attractions': Attractions };

function Quarters(): ReactElement {
  const first = useSearchParams().get('at') === 'temple' ? 'Lodging and Temple' : 'Guild';
  return (
    <Tabs.Root defaultValue={tabValue(first)} className="-mt-3">
      <div className="bg-page sticky top-0 z-10 flex flex-wrap items-center gap-x-4 gap-y-1 py-2">
        <TabList label="Parts of Town" names={Object.keys(QUARTERS)} />
        <TillLine />
      </div>
      {Object.entries(QUARTERS).map(([name, Quarter]) => (
        <Tabs.Content key={name} value={tabValue(name)} className="mb-2.5">
          <Quarter />
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}

export function Town(): ReactElement {
  const shut = whyTownIsShut(useTable());
  return (
    <TillProvider>
      <Tooltip.Provider delayDuration={300} skipDelayDuration={0} disableHoverableContent>
        <Page title="Town" tools={<TownHead />}>
          {shut && <p className="card border-amber/50 mb-4">Nothing is on sale. {shut}</p>}
          <Quarters />
          <OursNote>Prices and caps, apart from those of levels,</OursNote>
        </Page>
      </Tooltip.Provider>
    </TillProvider>
  );
}
