'use client';

import { GraduationCap } from 'lucide-react';
import type { ReactElement } from 'react';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { signed } from '@/lib/dice';
import { balanceOf } from '@/lib/engine/ledger/holdings';
import type { Hero } from '@/lib/engine/state/party';
import { formatNumber } from '@/lib/engine/words';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { heroNumbers } from '@/lib/rulesets/oddwater/hero';
import { IMPROVEMENT_NAMES, levelOffer } from '@/lib/rulesets/oddwater/town/offers';
import { HeroTable, type Column } from './hero-table';
import { ImprovementCell, type Raised } from './improvement';
import { ListMark } from './marks';
import { Stall } from './stall';
import { BuyButton } from './town-button';

function trainings(attackBuff: number): Raised[] {
  return [
    {
      what: 'attackTraining',
      figure: (sheet) => signed(heroNumbers(sheet, attackBuff).attack),
      unit: () => 'to hit',
    },
    { what: 'healthTraining', figure: (sheet) => heroNumbers(sheet).maxHp, unit: () => 'HP' },
    {
      what: 'resourceTraining',
      figure: (sheet) => heroNumbers(sheet).maxResource,
      unit: (sheet) => heroNumbers(sheet).resource,
    },
  ];
}

function NextLevel({ hero }: { hero: Hero }): ReactElement {
  const offer = levelOffer(hero, useCampaign().settings.levelCap);
  const { resurrection } = useHouse().prices;
  const makesRaisingDearer = hero.fallen && offer.bar === null && resurrection > 0;
  return (
    <>
      <BuyButton
        offer={offer}
        command={{ type: 'buyLevel', heroId: hero.id }}
        soldOut={offer.bar !== null && 'At cap'}
        tone={hero.fallen ? 'plain' : 'go'}
        className="min-w-[4.75rem]"
      />
      {makesRaisingDearer && (
        <p className="text-amber max-w-32 text-xs leading-tight">
          Adds {resurrection} gold to their resurrection
        </p>
      )}
    </>
  );
}

export function Training(): ReactElement {
  const table = useTable();
  const cap = useHouse().limits.training;
  const { attackBuff } = companyOf(table);
  const columns: Column[] = [
    { name: 'XP', cell: ({ id }) => <b>{formatNumber(balanceOf(table.state.party, id, 'xp'))}</b> },
    { name: 'Next level', cell: (hero) => <NextLevel hero={hero} /> },
    ...trainings(attackBuff).map((raised) => ({
      name: IMPROVEMENT_NAMES[raised.what],
      cell: (hero: Hero) => <ImprovementCell hero={hero} cap={cap} {...raised} />,
    })),
  ];
  const aside = (
    <p className="text-faint text-xs">
      Levels are the guide’s · training: <ListMark paths={['prices.training', 'limits.training']} />
    </p>
  );
  return (
    <Stall icon={GraduationCap} title="Levels and training" aside={aside}>
      <HeroTable columns={columns} />
    </Stall>
  );
}
