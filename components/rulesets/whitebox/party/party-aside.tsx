'use client';

import { House } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend, useTable } from '@/lib/client/use-table';
import { sumOf } from '@/lib/engine/numbers';
import { coinCarried } from '@/lib/rulesets/whitebox/gear/at-home';
import { unweighedItems, weightWords } from '@/lib/rulesets/whitebox/gear/weight';
import { whenAndWhere } from '@/lib/rulesets/whitebox/party/deaths';
import { stateOf } from '@/lib/rulesets/whitebox/state';
import { formatCoins } from '@/lib/engine/ledger/coins';
import { PURSE } from '@/lib/engine/state/party';
import { counted } from '@/lib/engine/words';
import { PartyHaul } from '../rewards/party-haul';
import { order } from '../use-whitebox';
import { PartyPace } from './party-pace';
import { useBurdens } from './use-burdens';
import { Wages } from './wages';

function Unweighed({ heroIds }: { heroIds: string[] }): ReactElement | null {
  const { id } = useCampaign();
  const items = unweighedItems(useTable(), [PURSE, ...heroIds]);
  const [first] = items;
  if (!first) return null;
  return (
    <p className="text-soft">
      Not counted: {counted(items.length, 'item')} with no Weight.{' '}
      <Link
        href={`/campaigns/${id}/equipment?for=${first.holder}`}
        className="named text-ink hover:text-amber"
      >
        Weigh {items.length > 1 ? 'them' : 'it'}
      </Link>
    </p>
  );
}

function OnTheMarch(): ReactElement | null {
  const table = useTable();
  const send = useSend();
  const burdens = useBurdens();
  if (burdens.length === 0) return null;
  const shared = sumOf(burdens, (burden) => burden.shared);
  const coinAtHome = stateOf(table)
    .retinue.atHome.filter(({ kind }) => kind === 'coin')
    .reduce((sum, { amount }) => sum + amount, 0);
  return (
    <section aria-label="On the march" className="card grid gap-2 px-4 py-3.5 text-[13px]">
      <h2 className="label">On the march</h2>
      <PartyPace />
      {shared > 0 && (
        <p className="text-soft">
          The purse weighs {weightWords(shared)}, borne by those with room.
        </p>
      )}
      <Unweighed heroIds={burdens.map(({ hero }) => hero.id)} />
      {coinAtHome > 0 && (
        <p className="text-soft">{formatCoins(coinAtHome, table.rules.coins)} is at home.</p>
      )}
      {coinCarried(table).length > 0 && (
        <Button icon={House} onClick={() => send(order({ type: 'party.stowCoin' }))}>
          Leave all coin at home
        </Button>
      )}
    </section>
  );
}

function RollOfTheDead(): ReactElement | null {
  const { dead } = stateOf(useTable()).retinue;
  if (dead.length === 0) return null;
  return (
    <section aria-label="Roll of the dead" className="card px-4 py-3.5 text-[13px]">
      <h2 className="label mb-1.5">Roll of the dead · {dead.length}</h2>
      <ol className="grid gap-2 wrap-anywhere">
        {dead.toReversed().map((death) => (
          <li key={death.heroId}>
            <b className="font-title text-[15px]">{death.name}</b>
            <p>
              {death.calling || 'Hireling'} to {death.employer ?? 'the party'}
            </p>
            <p className="text-soft text-xs">{whenAndWhere(death)}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function PartyAside(): ReactElement {
  return (
    <>
      <PartyHaul />
      <Wages />
      <OnTheMarch />
      <RollOfTheDead />
    </>
  );
}
