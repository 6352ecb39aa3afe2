'use client';

import { Gem } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Deed } from '@/components/ledger/entries/deed';
import { ItemMenu } from '@/components/party/goods';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { Button } from '@/components/ui/button';
import { Peek } from '@/components/ui/peek';
import { useTable } from '@/lib/client/use-table';
import type { Table } from '@/lib/engine/actors';
import { lookUp } from '@/lib/engine/fields';
import { itemsOf } from '@/lib/engine/ledger/holdings';
import { PURSE, type Holding } from '@/lib/engine/state/party';
import { listOf } from '@/lib/engine/words';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { named, type House } from '@/lib/rulesets/oddwater/house';
import { bearersOf } from '@/lib/rulesets/oddwater/town/gear';
import { actionInWords } from './action-words';
import { FindDialog } from './find-dialog';
import { bonusWords } from './gear-words';
import { Shelf } from './shelf';
import { shelfOf, SHELVES } from './shelve';
import { Unlocked } from './unlocked';

function remarkOn({ item, amount }: Holding, table: Table, house: House): string | null {
  const supply = named(house.supplies, item);
  if (supply) return `${amount} of ${supply.stack}`;
  const gear = named(house.gear, item);
  if (!gear) return null;
  return listOf(bearersOf(table, item).map(({ name }) => name)) || bonusWords(gear, gear.slot);
}

interface KnownProps {
  name: string;
  things: { name: string; text: string }[];
}

function Known({ name, things }: KnownProps): ReactElement | null {
  if (things.length === 0) return null;
  return (
    <Shelf name={name}>
      <ul className="flex flex-wrap gap-x-3">
        {things.map((thing) => (
          <li key={thing.name}>
            <Peek card={thing.text}>
              <span tabIndex={0} className="named inline-block min-h-6">
                {thing.name}
              </span>
            </Peek>
          </li>
        ))}
      </ul>
    </Shelf>
  );
}

/** All that the Company owns and knows. A shelf with nothing on it is left out. */
export function Shelves({ onDeed }: { onDeed(deed: Deed): void }): ReactElement {
  const table = useTable();
  const house = useHouse();
  const [isFinding, setFinding] = useState(false);
  const company = companyOf(table);
  const items = itemsOf(table.state.party, PURSE);
  const shelves = SHELVES.map((name) => ({
    name,
    goods: items.filter((held) => shelfOf(held, house) === name),
  })).filter(({ goods }) => goods.length > 0);
  const spells = company.spells
    .flatMap((id) => lookUp(house.spells, id) ?? [])
    .map(({ action }) => ({ name: action.name, text: actionInWords(action, house) }));
  const benefits = company.benefits.flatMap((id) => lookUp(house.benefits, id) ?? []);

  return (
    <>
      <Button icon={Gem} onClick={() => setFinding(true)} className="mt-1.5">
        Add gear or a keepsake
      </Button>
      {shelves.length === 0 && (
        <Shelf name="Goods">
          <p className="text-faint text-[13px]">
            None yet. Town sells supplies, and gear is found.
          </p>
        </Shelf>
      )}
      {shelves.map(({ name, goods }) => (
        <Shelf key={name} name={name}>
          <ul>
            {goods.map((held) => (
              <li key={held.item} className="flex items-baseline justify-between gap-2">
                <ItemMenu held={held} onDeed={onDeed} />
                <span className="text-faint text-right text-xs">
                  {remarkOn(held, table, house)}
                </span>
              </li>
            ))}
          </ul>
        </Shelf>
      ))}
      <Known name="Spells learned" things={spells} />
      <Known name="Benefits" things={benefits} />
      <Unlocked />
      {isFinding && <FindDialog onClose={() => setFinding(false)} />}
    </>
  );
}
