'use client';

import type { ReactElement } from 'react';
import { useFightView } from '@/components/table/fight-view';
import { Chip } from '@/components/ui/chip';
import { useTable } from '@/lib/client/use-table';
import type { Fight } from '@/lib/engine/state/fight';
import { describeSideRolls } from '@/lib/rulesets/oddwater/combat/initiative';
import { TIERS } from '@/lib/rulesets/oddwater/tiers';
import { tuningIn } from '@/lib/rulesets/oddwater/tuning';
import { describeProtection, describeTerms, storedTerms } from './terms';
import { tierInView } from './tier-in-view';

export function FightNote({ fight }: { fight: Fight }): ReactElement {
  const { tier, sideRolls, protection, scaling } = tuningIn(useTable(), fight);
  const opening = sideRolls
    ? describeSideRolls(sideRolls)
    : 'The tier is settled, and the sides roll, as the battle begins';
  return (
    <p className="text-soft text-[13px]">
      <Chip tone="amber" title="The tier of this battle" className="mr-1.5">
        {TIERS[tier].name}
      </Chip>{' '}
      {[opening, ...describeProtection(protection), ...(scaling.isRested ? ['Rested'] : [])].join(
        ' · ',
      )}
    </p>
  );
}

export function TermsNote({ terms }: { terms: Record<string, unknown> }): ReactElement {
  const stored = storedTerms(terms);
  const { name } = TIERS[tierInView({ ...useFightView(), plannedTerms: terms })];
  const notes = [...(stored.tier ? [] : ['The Company’s tier']), ...describeTerms(stored)];
  return (
    <p className="text-soft mt-1 text-[13px]">
      <Chip tone={stored.tier ? 'amber' : 'plain'} className="mr-1">
        {name}
      </Chip>{' '}
      {notes.join(' · ')}
    </p>
  );
}
