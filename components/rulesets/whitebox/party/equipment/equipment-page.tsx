'use client';

import { Plus } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactElement } from 'react';
import { HolderField } from '@/components/ledger/holder-fields';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/field';
import { Page } from '@/components/ui/page';
import { useSend, useTable } from '@/lib/client/use-table';
import { formatCoins } from '@/lib/engine/ledger/coins';
import { balanceOf, describeAmount, holderName } from '@/lib/engine/ledger/holdings';
import { PURSE } from '@/lib/engine/state/party';
import { catalogueOf } from '@/lib/rulesets/whitebox/gear/catalogue';
import { GEAR_KINDS, type Gear } from '@/lib/rulesets/whitebox/gear/gear';
import { order } from '../../use-whitebox';
import { BurdenLine } from '../burden-line';
import { PartyPace } from '../party-pace';
import { ArmourOffer } from './armour-offer';
import { GearDialog } from './gear-dialog';
import { GearTable } from './gear-table';
import { TagGlossary } from './gear-tags';
import { Pack } from './pack';

const TITLES = { weapon: 'Weapons', armour: 'Armour', kit: 'Delving kit', treasure: 'Treasure' };

function matches({ name, kind, tags }: Gear, search: string): boolean {
  const text = [name, kind, ...tags].join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export function EquipmentPage(): ReactElement {
  const table = useTable();
  const send = useSend();
  const { party } = table.state;
  const { coins } = table.rules;
  const asked = useSearchParams().get('for');
  const [chosen, setChosen] = useState({ holder: asked ?? PURSE, payer: '' });
  const [search, setSearch] = useState('');
  const [editing, setEditing] = useState<string>();
  const [news, setNews] = useState('');

  const hero = party.heroes.find(({ id }) => id === chosen.holder);
  const holder = hero?.id ?? PURSE;
  const hasOwnCoin = balanceOf(party, holder, 'coin') > 0;
  const usualPayer = hasOwnCoin ? holder : PURSE;
  const payer = holderName(table, chosen.payer) ? chosen.payer : usualPayer;
  const found = catalogueOf(table).filter((gear) => matches(gear, search));

  function turnTo(id: string): void {
    setChosen({ holder: id, payer: '' });
    setNews('');
  }

  async function buy({ name: item, price }: Gear, count: number): Promise<void> {
    // A hero who spends their last coin must not drift into spending the party's.
    setChosen({ holder, payer });
    const { ok } = await send(order({ type: 'party.buy', item, count, holder, payer }));
    const bought = describeAmount({ kind: 'item', item, amount: count }, coins);
    setNews(ok ? `Bought ${bought} for ${formatCoins((price ?? 0) * count, coins)}` : '');
  }

  const tools = (
    <>
      <Input
        type="search"
        aria-label="Search the gear"
        placeholder="Search by name or tag"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        className="w-56"
      />
      <Button icon={Plus} onClick={() => setEditing('')}>
        Add your own
      </Button>
    </>
  );

  return (
    <Page title="Equipment" tools={tools}>
      <div className="grid grid-cols-1 items-start gap-5 @3xl:grid-cols-[minmax(0,1fr)_19rem]">
        <section
          aria-label="The buyer"
          className="card grid grid-cols-1 gap-2.5 px-4 py-3.5 @3xl:sticky @3xl:top-4 @3xl:order-last @3xl:max-h-[80vh] @3xl:overflow-y-auto"
        >
          <div className="grid grid-cols-2 gap-2">
            <HolderField label="Buy for" value={holder} onChange={turnTo} />
            <HolderField
              label="Paid by"
              value={payer}
              hint={`Has ${formatCoins(balanceOf(party, payer, 'coin'), coins)}`}
              onChange={(id) => setChosen({ holder, payer: id })}
            />
          </div>
          {hero ? <BurdenLine hero={hero} /> : <PartyPace />}
          {hero && <ArmourOffer hero={hero} />}
          <Pack holder={holder} onEdit={setEditing} />
          <p role="status" className="text-green text-[13px] empty:-mt-2.5">
            {news}
          </p>
        </section>
        <div className="grid grid-cols-1 gap-4">
          {found.length === 0 && <p className="text-soft">No gear has that name or tag.</p>}
          {GEAR_KINDS.map((kind) => (
            <GearTable
              key={kind}
              title={TITLES[kind]}
              list={found.filter((gear) => gear.kind === kind)}
              onBuy={buy}
              onEdit={setEditing}
            />
          ))}
          <TagGlossary />
        </div>
      </div>
      {editing !== undefined && <GearDialog item={editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
