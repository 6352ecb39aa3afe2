'use client';

import { Anvil, FlaskRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { actionInWords } from '@/components/rulesets/oddwater/party/action-words';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { Chip } from '@/components/ui/chip';
import { useTable } from '@/lib/client/use-table';
import { withBonus } from '@/lib/dice';
import type { Hero } from '@/lib/engine/state/party';
import { stockOf } from '@/lib/rulesets/oddwater/company';
import { heroNumbers } from '@/lib/rulesets/oddwater/hero';
import type { Supply } from '@/lib/rulesets/oddwater/house';
import { IMPROVEMENT_NAMES, supplyOffer } from '@/lib/rulesets/oddwater/town/offers';
import { HeroTable } from './hero-table';
import { ImprovementCell, type Raised } from './improvement';
import { IfYours, ListMark } from './marks';
import { Stall, Ware } from './stall';
import { BuyButton } from './town-button';

const RANKS: Raised[] = [
  {
    what: 'weaponRank',
    figure: (sheet) => withBonus(sheet.die, heroNumbers(sheet).damageBonus),
    unit: () => 'damage',
  },
  { what: 'armourRank', figure: (sheet) => heroNumbers(sheet).ac, unit: () => 'AC' },
];

function Ranks(): ReactElement {
  const cap = useHouse().limits.rank;
  const columns = RANKS.map((raised) => ({
    name: IMPROVEMENT_NAMES[raised.what],
    mark: <IfYours path={`prices.${raised.what}`} />,
    cell: (hero: Hero) => <ImprovementCell hero={hero} cap={cap} {...raised} />,
  }));
  const aside = (
    <p className="text-faint text-xs">
      A weapon rank does nothing for spells ·{' '}
      <ListMark paths={['prices.weaponRank', 'prices.armourRank', 'limits.rank']} />
    </p>
  );
  return (
    <Stall icon={Anvil} title="Weapons and armour" aside={aside}>
      <HeroTable columns={columns} />
    </Stall>
  );
}

function SupplyWare({ supplyId, supply }: { supplyId: string; supply: Supply }): ReactElement {
  const table = useTable();
  const house = useHouse();
  const { name, text, stack, action } = supply;
  const held = stockOf(table, name);
  const room = stack - held;
  const marks = (
    <>
      <Chip tone={held > 0 ? 'green' : 'plain'} className="tabular-nums">
        {held} of {stack}
      </Chip>
      <IfYours path={`supplies.${supplyId}`} />
    </>
  );
  return (
    <Ware name={name} marks={marks} text={action ? actionInWords(action, house) : text}>
      {room > 1 && (
        <BuyButton
          offer={supplyOffer(table, supply, room)}
          command={{ type: 'buySupply', supplyId, count: room }}
          verb="Fill"
        />
      )}
      <BuyButton
        offer={supplyOffer(table, supply)}
        command={{ type: 'buySupply', supplyId }}
        soldOut={room <= 0 && 'Full'}
        className="min-w-[4.75rem]"
      />
    </Ware>
  );
}

export function Shop(): ReactElement {
  const { supplies } = useHouse();
  const paths = Object.keys(supplies).map((id) => `supplies.${id}.price`);
  return (
    <div className="grid grid-cols-1 gap-3">
      <Ranks />
      <Stall icon={FlaskRound} title="Supplies" aside={<ListMark paths={paths} />}>
        <ul className="grid grid-cols-1 gap-x-8 @4xl:grid-cols-2">
          {Object.entries(supplies).map(([supplyId, supply]) => (
            <SupplyWare key={supplyId} supplyId={supplyId} supply={supply} />
          ))}
        </ul>
      </Stall>
    </div>
  );
}
