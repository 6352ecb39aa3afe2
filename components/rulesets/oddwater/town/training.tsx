'use client';

import { GraduationCap } from 'lucide-react';
import type { ReactElement } from 'react';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { Whose } from '@/components/rulesets/oddwater/whose';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { signed } from '@/lib/dice';
import { balanceOf } from '@/lib/engine/ledger/holdings';
import type { Hero } from '@/lib/engine/state/party';
import { formatNumber } from '@/lib/engine/words';
import { readSheet } from '@/lib/rulesets/oddwater/actor-state';
import type { Improvement } from '@/lib/rulesets/oddwater/commands';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { heroNumbers, type HeroNumbers } from '@/lib/rulesets/oddwater/hero';
import { IMPROVEMENT_NAMES, levelOffer } from '@/lib/rulesets/oddwater/town/offers';
import { HeroTable, type Column } from './hero-table';
import { ImprovementCell } from './improvement';
import { Stall } from './stall';
import { BuyButton } from './town-button';

const TRAININGS: { what: Improvement; raised(numbers: HeroNumbers): string }[] = [
  { what: 'attackTraining', raised: ({ attack }) => signed(attack) },
  { what: 'healthTraining', raised: ({ maxHp }) => `${maxHp} HP` },
  { what: 'resourceTraining', raised: ({ maxResource, resource }) => `${maxResource} ${resource}` },
];

function NextLevel({ hero }: { hero: Hero }): ReactElement {
  const offer = levelOffer(hero, useCampaign().settings.levelCap);
  return (
    <BuyButton
      offer={offer}
      command={{ type: 'buyLevel', heroId: hero.id }}
      soldOut={offer.bar !== null && 'At cap'}
      tone="go"
      className="min-w-[4.75rem]"
    />
  );
}

export function Training(): ReactElement {
  const table = useTable();
  const cap = useHouse().limits.training;
  const { attackBuff } = companyOf(table);
  const columns: Column[] = [
    { name: 'XP', cell: ({ id }) => <b>{formatNumber(balanceOf(table.state.party, id, 'xp'))}</b> },
    { name: 'Next level', cell: (hero) => <NextLevel hero={hero} /> },
    ...TRAININGS.map(({ what, raised }) => ({
      name: IMPROVEMENT_NAMES[what],
      cell: (hero: Hero) => (
        <ImprovementCell hero={hero} what={what} cap={cap}>
          {raised(heroNumbers(readSheet(hero.sheet), attackBuff))}
        </ImprovementCell>
      ),
    })),
  ];
  const aside = (
    <p className="text-faint text-xs">
      Levels are the guide’s · training’s prices <Whose path="prices.training" /> and cap{' '}
      <Whose path="limits.training" />
    </p>
  );
  return (
    <Stall icon={GraduationCap} title="Levels and training" aside={aside}>
      <HeroTable columns={columns} />
    </Stall>
  );
}
