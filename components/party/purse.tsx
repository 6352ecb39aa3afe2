'use client';

import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Deed } from '@/components/ledger/entries/deed';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { useTable } from '@/lib/client/use-table';
import { balanceOf, itemsOf } from '@/lib/engine/ledger/holdings';
import { PURSE } from '@/lib/engine/state/party';
import { CoinMenu, ItemMenu } from './goods';

interface PurseProps {
  onDeed(deed: Deed): void;
}

function SharedItems({ onDeed }: PurseProps): ReactElement {
  const items = itemsOf(useTable().state.party, PURSE);
  return (
    <>
      <h3 className="label mt-3.5 mb-1 border-t pt-3">Shared items</h3>
      {items.length === 0 ? (
        <p className="text-faint text-[13px]">Loot waits here until it is given.</p>
      ) : (
        <ul className="grid gap-0.5">
          {items.map((held) => (
            <li key={held.item}>
              <ItemMenu held={held} onDeed={onDeed} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** What belongs to the party as a whole. */
export function Purse({ onDeed }: PurseProps): ReactElement {
  const { state, rules } = useTable();
  const { party } = state;
  const { heroesHoldGoods, purseName } = rules.economy;
  const { Shelves = SharedItems } = usePanels();
  const hasCoin = balanceOf(party, PURSE, 'coin') > 0;

  return (
    <section aria-label="The purse" className="card px-4 py-3.5">
      <h2 className="label">{heroesHoldGoods ? 'The purse' : `${purseName}’s purse`}</h2>
      <CoinMenu
        holder={PURSE}
        onDeed={onDeed}
        className="font-title hover:text-amber text-left text-2xl font-semibold"
      />
      <div className="mt-2 flex flex-wrap gap-1.5">
        <Button disabled={!hasCoin} onClick={() => onDeed({ kind: 'spend', holder: PURSE })}>
          Spend
        </Button>
        {heroesHoldGoods && (
          <Button
            disabled={!hasCoin || party.heroes.length === 0}
            onClick={() => onDeed({ kind: 'split' })}
          >
            Split
          </Button>
        )}
        <Button icon={Plus} onClick={() => onDeed({ kind: 'gain', holder: PURSE })}>
          Add
        </Button>
      </div>
      <Shelves onDeed={onDeed} />
    </section>
  );
}
