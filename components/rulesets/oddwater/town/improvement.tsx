'use client';

import type { ReactElement } from 'react';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import type { Hero } from '@/lib/engine/state/party';
import { readSheet } from '@/lib/rulesets/oddwater/actor-state';
import type { Improvement } from '@/lib/rulesets/oddwater/commands';
import type { HeroSheet } from '@/lib/rulesets/oddwater/hero';
import { improvementOffer } from '@/lib/rulesets/oddwater/town/offers';
import { BuyButton } from './town-button';

export interface Raised {
  what: Improvement;
  /** The number that it raises, and what that is a number of. */
  figure(sheet: HeroSheet): string | number;
  unit(sheet: HeroSheet): string;
}

interface ImprovementCellProps extends Raised {
  hero: Hero;
  cap: number;
}

/** The next step of a training or a rank, what it would change, and how many the hero has. */
export function ImprovementCell(props: ImprovementCellProps): ReactElement {
  const { hero, what, cap, figure, unit } = props;
  const offer = improvementOffer(useHouse(), hero, what);
  const sheet = readSheet(hero.sheet);
  const isAtCap = offer.bar !== null;
  return (
    <div className="flex flex-wrap items-center gap-x-2">
      <BuyButton
        offer={offer}
        command={{ type: 'improve', heroId: hero.id, what }}
        verb={offer.payer ? 'Train' : 'Buy'}
        soldOut={isAtCap && 'At cap'}
        className="min-w-[4.75rem]"
      />
      <span className="text-xs leading-tight whitespace-nowrap">
        {figure(sheet)} {!isAtCap && `→ ${figure({ ...sheet, [what]: sheet[what] + 1 })} `}
        {unit(sheet)}{' '}
        <span className="text-faint block">
          {sheet[what]} of {cap} bought
        </span>
      </span>
    </div>
  );
}
