'use client';

import { Anvil, FlaskRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { actionInWords } from '@/components/rulesets/oddwater/party/action-words';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { Whose } from '@/components/rulesets/oddwater/whose';
import { Chip } from '@/components/ui/chip';
import { useTable } from '@/lib/client/use-table';
import { withBonus } from '@/lib/dice';
import type { Hero } from '@/lib/engine/state/party';
import { readSheet } from '@/lib/rulesets/oddwater/actor-state';
import { stockOf } from '@/lib/rulesets/oddwater/company';
import { heroNumbers, type HeroSheet } from '@/lib/rulesets/oddwater/hero';
import type { Supply } from '@/lib/rulesets/oddwater/house';
import { IMPROVEMENT_NAMES, supplyOffer } from '@/lib/rulesets/oddwater/town/offers';
import { HeroTable } from './hero-table';
import { ImprovementCell } from './improvement';
import { IfYours, ListMark } from './marks';
import { Stall, Ware } from './stall';
import { BuyButton } from './town-button';

const RANKS = [
  {
    what: 'weaponRank',
    raised: (sheet: HeroSheet) => `${withBonus(sheet.die, heroNumbers(sheet).damageBonus)} damage`,
  },
  { what: 'armourRank', raised: (sheet: HeroSheet) => `AC ${heroNumbers(sheet).ac}` },
] as const;

function Ranks(): ReactElement {
  const cap = useHouse().limits.rank;
  const columns = RANKS.map(({ what, raised }) => ({
    name: IMPROVEMENT_NAMES[what],
    mark: <Whose path={`prices.${what}`} />,
    cell: (hero: Hero) => (
      <ImprovementCell hero={hero} what={what} cap={cap}>
        {raised(readSheet(hero.sheet))}
      </ImprovementCell>
    ),
  }));
  const aside = (
    <p className="text-faint text-xs">
      A weapon rank does nothing for spells · cap <Whose path="limits.rank" />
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
          tone="quiet"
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
