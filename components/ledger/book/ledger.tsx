'use client';

import { Download } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useState, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { buttonLook } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { TabList } from '@/components/ui/tab-list';
import { useCampaign } from '@/lib/client/use-campaign';
import { ledgerAddress } from '@/lib/client/use-ledger';
import type { LedgerFilter } from '@/lib/formats/ledger/query';
import { NewEntry } from '../entries/new-entry';
import { Balances } from './balances';
import { EntryList } from './entry-list';
import { FightRecords } from './fight-records';
import { Filters } from './filters';
import { Trends } from './trends';

const VIEWS = { Entries: EntryList, Charts: Trends, Fights: FightRecords };

export function Ledger(): ReactElement {
  const { api } = useCampaign();
  const { PartyHaul } = usePanels();
  const [view, setView] = useState('Entries');
  const [chosen, setChosen] = useState<LedgerFilter>({});
  const { sessionId, holder } = chosen;
  const offersKind = view === 'Entries';
  const filter = offersKind ? chosen : { sessionId, holder };

  const tools = (
    <>
      <a download href={ledgerAddress(api, '/csv', filter)} className={buttonLook()}>
        <Download aria-hidden size={14} />
        Export CSV
      </a>
      <NewEntry tone="go" sessionId={sessionId} holder={holder} />
    </>
  );
  return (
    <Page title="Ledger" tools={tools}>
      <div className="grid grid-cols-1 items-start gap-x-9 gap-y-5 @4xl:grid-cols-[minmax(0,1fr)_18rem]">
        <div className="grid grid-cols-1 gap-3 @4xl:order-2">
          {PartyHaul && <PartyHaul />}
          <Balances />
        </div>
        <Tabs.Root value={view} onValueChange={setView} className="@container">
          <div className="mb-5 flex flex-wrap items-center justify-between gap-2">
            <TabList label="Parts of the ledger" names={Object.keys(VIEWS)} />
            <Filters filter={chosen} offersKind={offersKind} onChange={setChosen} />
          </div>
          {Object.entries(VIEWS).map(([name, View]) => (
            <Tabs.Content key={name} value={name}>
              <View filter={filter} />
            </Tabs.Content>
          ))}
        </Tabs.Root>
      </div>
    </Page>
  );
}
