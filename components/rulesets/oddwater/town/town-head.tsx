'use client';

import type { ReactElement, ReactNode } from 'react';
import { TierOptions } from '@/components/rulesets/oddwater/tier-options';
import { Chip } from '@/components/ui/chip';
import { Select } from '@/components/ui/field';
import { useTable } from '@/lib/client/use-table';
import { formatNumber } from '@/lib/engine/words';
import { accountOf, companyOf, goldOf, REPUTATION } from '@/lib/rulesets/oddwater/company';
import { tierSchema } from '@/lib/rulesets/oddwater/tiers';
import { LiveNumber } from './live-number';
import { useTill } from './till';
import { TownButton } from './town-button';

function Standing({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt className="label">{name}</dt>
      <dd className="flex min-h-8 flex-wrap items-center gap-1.5">{children}</dd>
    </div>
  );
}

function Rested(): ReactElement {
  const { isRested, isLodged } = companyOf(useTable());
  const startWords = isLodged ? 'Start Rested' : 'Start by ruling';
  return (
    <Standing name="Rested">
      {isRested && <Chip tone="green">Active</Chip>}
      {isLodged && <Chip tone="amber">{isRested ? 'Another waiting' : 'Waiting'}</Chip>}
      {!isRested && !isLodged && <Chip>None</Chip>}
      <TownButton
        command={isRested ? { type: 'endRested' } : { type: 'startRested', overrule: !isLodged }}
        tone={isLodged && !isRested ? 'go' : 'plain'}
      >
        {isRested ? 'End Rested' : startWords}
      </TownButton>
    </Standing>
  );
}

/** How the Company stands, whichever part of Town it is in. */
export function TownHead(): ReactElement {
  const table = useTable();
  const { ask } = useTill();
  const { tier, attackBuff } = companyOf(table);
  return (
    <section aria-label="The Company">
      <dl className="flex flex-wrap gap-x-4 gap-y-1 @2xl:gap-x-7">
        <Standing name="Gold">
          <span className="font-title text-amber text-2xl font-semibold">
            {formatNumber(goldOf(table))}
          </span>
        </Standing>
        <Standing name="Reputation">
          <span className="font-title text-2xl font-semibold">
            {formatNumber(accountOf(table, REPUTATION))}
          </span>
        </Standing>
        <Standing name="Tier">
          <Select
            aria-label="The Company’s tier"
            value={tier}
            onChange={({ target }) =>
              ask({ type: 'setTier', tier: tierSchema.parse(target.value) })
            }
          >
            <TierOptions />
          </Select>
        </Standing>
        <Standing name="Attack buff">
          <LiveNumber
            label="The adventure’s Attack buff"
            value={attackBuff}
            onSet={(typed) => ask({ type: 'setAttackBuff', attackBuff: typed })}
            className="w-20"
          />
        </Standing>
        <Rested />
      </dl>
    </section>
  );
}
