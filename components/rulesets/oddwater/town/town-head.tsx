'use client';

import type { ReactElement, ReactNode } from 'react';
import { TierOptions } from '@/components/rulesets/oddwater/tier-options';
import { Chip } from '@/components/ui/chip';
import { Select } from '@/components/ui/field';
import { useTable } from '@/lib/client/use-table';
import { formatNumber } from '@/lib/engine/words';
import {
  accountOf,
  companyOf,
  goldOf,
  REPUTATION,
  restedRunsKept,
  runUnderWay,
} from '@/lib/rulesets/oddwater/company';
import { namesOf } from '@/lib/rulesets/oddwater/expedition/progress';
import { TIERS, tierSchema } from '@/lib/rulesets/oddwater/tiers';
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

function Tier(): ReactElement {
  const table = useTable();
  const { ask } = useTill();
  const { tier } = companyOf(table);
  return (
    <Standing name="Tier">
      {runUnderWay(table) ? (
        <>
          <b>{TIERS[tier].name}</b> <span className="text-soft">for this run</span>
        </>
      ) : (
        <Select
          aria-label="The Company’s tier"
          title="For adventures outside the atlas. An expedition chooses its own as it sets out."
          value={tier}
          onChange={({ target }) => ask({ type: 'setTier', tier: tierSchema.parse(target.value) })}
        >
          <TierOptions />
        </Select>
      )}
    </Standing>
  );
}

function Rested(): ReactElement {
  const table = useTable();
  const { isRested, isLodged } = companyOf(table);
  const startWords = isLodged ? 'Use Rested now' : 'Grant Rested';
  const kept = restedRunsKept(table);
  return (
    <Standing name="Rested">
      {isRested && (
        <Chip tone="green">{runUnderWay(table) ? 'Active for this run' : 'Active'}</Chip>
      )}
      {isLodged && (
        <Chip tone="amber" title="It starts by itself when the Company sets out for a book">
          For the next run
        </Chip>
      )}
      {kept.length > 0 && (
        <Chip tone="green" title={`Still Rested when it is resumed: ${namesOf(kept)}`}>
          On the kept run
        </Chip>
      )}
      {!isRested && !isLodged && kept.length === 0 && <Chip>None</Chip>}
      <TownButton
        command={isRested ? { type: 'endRested' } : { type: 'startRested', overrule: !isLodged }}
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
  const { attackBuff } = companyOf(table);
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
        <Tier />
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
