'use client';

import clsx from 'clsx';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { chipLook } from '@/components/ui/chip';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { heroesPresent } from '@/lib/engine/state/party';

function summary(levels: number[]): string {
  const [lowest, highest] = [Math.min(...levels), Math.max(...levels)];
  const range = lowest === highest ? `level ${lowest}` : `levels ${lowest}–${highest}`;
  return `${levels.length} present · ${range}`;
}

/** Who the night's rosters are counted for. */
export function PartyChip(): ReactElement {
  const { home } = useCampaign();
  const { state, rules } = useTable();
  const levels = heroesPresent(state.party).map(({ sheet }) => rules.describeHero(sheet).level);
  const nobody = state.party.heroes.length === 0 ? 'No heroes yet' : 'Nobody present';
  return (
    <Link
      href={`${home}/party`}
      title="Open the party"
      className={clsx(chipLook(), 'hover:text-ink')}
    >
      {levels.length > 0 ? summary(levels) : nobody}
    </Link>
  );
}
