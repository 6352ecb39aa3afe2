'use client';

import { BedDouble, Landmark, Sunrise } from 'lucide-react';
import type { ReactElement } from 'react';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { Whose } from '@/components/rulesets/oddwater/whose';
import { Chip } from '@/components/ui/chip';
import { HpBar } from '@/components/ui/hp-bar';
import { useTable } from '@/lib/client/use-table';
import type { Hero } from '@/lib/engine/state/party';
import { readSheet, resourceOf } from '@/lib/rulesets/oddwater/actor-state';
import { restedRunsKept } from '@/lib/rulesets/oddwater/company';
import { namesOf } from '@/lib/rulesets/oddwater/expedition/progress';
import { heroNumbers } from '@/lib/rulesets/oddwater/hero';
import {
  lodgingOffer,
  resurrectionOffer,
  templeRecoveryOffer,
  whyTownIsShut,
} from '@/lib/rulesets/oddwater/town/offers';
import { HeroTable, type Column } from './hero-table';
import { IfYours, ListMark } from './marks';
import { Stall } from './stall';
import { BuyButton, TownButton } from './town-button';

function Health({ hero }: { hero: Hero }): ReactElement {
  const { hp } = hero.vitals;
  const { maxHp } = heroNumbers(readSheet(hero.sheet));
  return (
    <div className="w-24">
      <b>{hp}</b> <span className="text-soft">/ {maxHp}</span>
      <HpBar hp={hp} maxHp={maxHp} />
    </div>
  );
}

function Resource({ hero }: { hero: Hero }): ReactElement {
  const { name, left, max } = resourceOf(hero);
  return (
    <>
      <b>{left}</b>{' '}
      <span className="text-soft">
        / {max} {name}
      </span>
    </>
  );
}

function Ailments({ hero: { fallen, vitals } }: { hero: Hero }): ReactElement {
  const names = fallen ? ['Fallen'] : vitals.conditions.map(({ name }) => name);
  return (
    <div className="flex flex-wrap gap-1">
      {names.length === 0 && <span className="text-faint">None</span>}
      {names.map((name, place) => (
        <Chip key={place} tone={fallen ? 'red' : 'plain'}>
          {name}
        </Chip>
      ))}
    </div>
  );
}

/** One button for both, so that focus stays put when the fallen rise. */
function Rite({ hero }: { hero: Hero }): ReactElement {
  const table = useTable();
  const house = useHouse();
  return (
    <BuyButton
      offer={hero.fallen ? resurrectionOffer(table, house, hero) : templeRecoveryOffer(house, hero)}
      command={{ type: hero.fallen ? 'resurrect' : 'templeRecovery', heroId: hero.id }}
      verb={hero.fallen ? 'Resurrect' : 'Care'}
      tone={hero.fallen ? 'go' : 'plain'}
    />
  );
}

/** Each of the fallen is offered the free rite, but only one can have it. */
function OneIsFree(): ReactElement | null {
  const [table, house] = [useTable(), useHouse()];
  const fallen = table.state.party.heroes.filter((hero) => hero.fallen);
  const isOffered = fallen.some((hero) => resurrectionOffer(table, house, hero).price === 0);
  if (!isOffered || fallen.length < 2 || house.prices.resurrection === 0) return null;
  return (
    <p className="border-amber/50 mb-2 rounded-lg border px-3 py-1.5 text-[13px]">
      <b>Only the first resurrection is free,</b> so choose who rises. Each of the others then costs{' '}
      {house.prices.resurrection} gold a level.
    </p>
  );
}

const COLUMNS: Column[] = [
  { name: 'HP', cell: (hero) => <Health hero={hero} /> },
  { name: 'Resource', cell: (hero) => <Resource hero={hero} /> },
  { name: 'Conditions', cell: (hero) => <Ailments hero={hero} /> },
  { name: 'Rite', cell: (hero) => <Rite hero={hero} /> },
];

export function Recovery(): ReactElement {
  const table = useTable();
  const house = useHouse();
  const kept = restedRunsKept(table);
  return (
    <div className="grid grid-cols-1 gap-3 @2xl:grid-cols-2">
      <Stall icon={BedDouble} title="Lodging" aside={<Whose path="prices.lodging" />}>
        <p className="text-soft mb-2 text-[13px]">
          The living recover their HP, mana and stamina, and the next expedition sets out Rested,
          for its whole run. It never stacks. The clock runs on to the morning.
          {kept.length > 0 && (
            <b className="text-ink"> The run of {namesOf(kept)} is Rested already.</b>
          )}
        </p>
        <BuyButton
          offer={lodgingOffer(table, house)}
          command={{ type: 'lodge' }}
          verb="Stay the night"
          tone={kept.length > 0 ? 'plain' : 'go'}
        />
      </Stall>
      <Stall icon={Sunrise} title="Free recovery">
        <p className="text-soft mb-2 text-[13px]">
          The living recover their HP, mana and stamina. It cures no condition, and neither gives
          nor spends Rested.
        </p>
        <TownButton command={{ type: 'recover' }} reason={whyTownIsShut(table)}>
          Recover for free
        </TownButton>
      </Stall>
      <div className="col-span-full">
        <Stall
          icon={Landmark}
          title="Temple"
          aside={<ListMark paths={['prices.templeRecovery', 'prices.resurrection']} />}
        >
          <OneIsFree />
          <HeroTable columns={COLUMNS} />
          <p className="text-faint border-t pt-1.5 text-xs">
            Care restores one hero and ends every condition: {house.prices.templeRecovery} gold
            <IfYours path="prices.templeRecovery" />. Resurrection is {house.prices.resurrection}{' '}
            gold a level
            <IfYours path="prices.resurrection" />, and free when nobody is alive and the purse
            falls short.
          </p>
        </Stall>
      </div>
    </div>
  );
}
