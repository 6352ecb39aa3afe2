'use client';

import type { ReactElement, ReactNode } from 'react';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import type { Hero } from '@/lib/engine/state/party';
import { readSheet } from '@/lib/rulesets/oddwater/actor-state';
import type { Improvement } from '@/lib/rulesets/oddwater/commands';
import { improvementOffer } from '@/lib/rulesets/oddwater/town/offers';
import { BuyButton } from './town-button';

interface ImprovementCellProps {
  hero: Hero;
  what: Improvement;
  cap: number;
  /** The number that it raises, as that stands now. */
  children: ReactNode;
}

/** The next step of a training or a rank, and how many the hero has. */
export function ImprovementCell({ hero, what, cap, children }: ImprovementCellProps): ReactElement {
  const offer = improvementOffer(useHouse(), hero, what);
  return (
    <div className="flex flex-wrap items-center gap-x-2">
      <BuyButton
        offer={offer}
        command={{ type: 'improve', heroId: hero.id, what }}
        soldOut={offer.bar !== null && 'At cap'}
        className="min-w-[4.75rem]"
      />
      <span className="text-xs">
        {children}{' '}
        <span className="text-faint whitespace-nowrap">
          · {readSheet(hero.sheet)[what]} of {cap}
        </span>
      </span>
    </div>
  );
}
