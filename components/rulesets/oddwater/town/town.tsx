'use client';

import { Tabs, Tooltip } from 'radix-ui';
import type { ReactElement } from 'react';
import { OursNote } from '@/components/rulesets/oddwater/whose';
import { Page } from '@/components/ui/page';
import { useTable } from '@/lib/client/use-table';
import { whyTownIsShut } from '@/lib/rulesets/oddwater/town/offers';
import { Attractions } from './attractions';
import { Guild } from './guild';
import { Recovery } from './recovery';
import { Shop } from './shop';
import { TillLine, TillProvider } from './till';
import { TownHead } from './town-head';

const QUARTERS = [
  { id: 'guild', name: 'Guild', Quarter: Guild },
  { id: 'shop', name: 'Shop', Quarter: Shop },
  { id: 'recovery', name: 'Lodging and Temple', Quarter: Recovery },
  { id: 'attractions', name: 'Side attractions', Quarter: Attractions },
];

function Quarters(): ReactElement {
  return (
    <Tabs.Root defaultValue="guild" className="-mt-3">
      <div className="bg-page sticky top-0 z-10 flex flex-wrap items-center gap-x-4 gap-y-1 py-2">
        <Tabs.List aria-label="Parts of Town" className="flex flex-wrap gap-1 print:hidden">
          {QUARTERS.map(({ id, name }) => (
            <Tabs.Trigger
              key={id}
              value={id}
              className="text-soft hover:text-ink aria-selected:bg-raised aria-selected:text-ink rounded-[7px] px-3 py-1 font-medium"
            >
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <TillLine />
      </div>
      {QUARTERS.map(({ id, Quarter }) => (
        <Tabs.Content key={id} value={id} className="mb-2.5">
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
