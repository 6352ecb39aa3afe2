'use client';

import { Route } from 'lucide-react';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import { Tabs, Tooltip } from 'radix-ui';
import type { ReactElement } from 'react';
import { OursNote } from '@/components/rulesets/oddwater/whose';
import { buttonLook } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { TabList, tabValue } from '@/components/ui/tab-list';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { adventurers, runUnderWay } from '@/lib/rulesets/oddwater/company';
import { EXPEDITION } from '../addresses';
import { Attractions } from './attractions';
import { Gate } from './gate';
import { Guild } from './guild';
import { Recovery } from './recovery';
import { Shop } from './shop';
import { TillLine, TillProvider } from './till';
import { TownHead } from './town-head';

const QUARTERS = { Guild, Shop, 'Lodging and Temple': Recovery, 'Side attractions': Attractions };

function Quarters(): ReactElement {
  const { home } = useCampaign();
  const table = useTable();
  const isSentToTemple = useSearchParams().get('at') === 'temple';
  const haveAllFallen =
    adventurers(table).length === 0 && table.state.party.heroes.some(({ fallen }) => fallen);
  const first = isSentToTemple || haveAllFallen ? 'Lodging and Temple' : 'Guild';
  return (
    <Tabs.Root defaultValue={tabValue(first)} className="-mt-3">
      <div className="bg-page sticky top-0 z-10 flex flex-wrap items-center gap-x-4 gap-y-1 py-2">
        <TabList label="Parts of Town" names={Object.keys(QUARTERS)} />
        {!runUnderWay(table) && (
          <Link href={home + EXPEDITION} className={buttonLook()}>
            <Route aria-hidden size={14} />
            Set out
          </Link>
        )}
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
  return (
    <TillProvider>
      <Tooltip.Provider delayDuration={300} skipDelayDuration={0} disableHoverableContent>
        <Page title="Town" tools={<TownHead />}>
          <Gate />
          <Quarters />
          <OursNote>Prices and caps, apart from those of levels,</OursNote>
        </Page>
      </Tooltip.Provider>
    </TillProvider>
  );
}
