'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Rollable } from '@/components/table/rollable';
import { hasDice } from '@/lib/dice';
import type { Creature } from '@/lib/rulesets/oddwater/creature';
import type { House } from '@/lib/rulesets/oddwater/house';
import { TIER_IDS, TIERS, type Tier } from '@/lib/rulesets/oddwater/tiers';
import { describeOverrides, tierGroups, type TierRow } from './tier-rows';
import { YoursMark } from './yours-mark';

interface TierTableProps {
  creature: Creature;
  name: string;
  house: House;
  /** The tier to pick out. */
  tier: Tier;
}

export function TierTable({ creature, name, house, tier }: TierTableProps): ReactElement {
  const fieldedPlace = TIER_IDS.indexOf(tier);

  function row({ label, fields, cells, isDice }: TierRow, title: string): ReactElement {
    return (
      <tr key={label} className="h-6.5">
        <th scope="row" className="text-soft text-left leading-tight font-normal">
          {label} <YoursMark creatureId={creature.id} fields={fields} />
        </th>
        {cells.map(({ text, isOverridden }, place) => (
          <td
            key={place}
            className={clsx(
              'px-0.5 whitespace-nowrap',
              place === fieldedPlace ? 'font-semibold' : 'text-soft *:text-inherit! *:font-normal!',
            )}
          >
            {isDice && hasDice(text) ? (
              <Rollable notation={text} label={`${name}: ${title || label}`}>
                {text}
              </Rollable>
            ) : (
              text
            )}
            {isOverridden && <sup title="Worked from an override">†</sup>}
          </td>
        ))}
      </tr>
    );
  }

  return (
    <div className="break-inside-avoid">
      <table className="w-full text-center text-xs tabular-nums @md:text-[13px]">
        <caption className="sr-only">{name} at every tier</caption>
        <colgroup>
          <col />
          {TIER_IDS.map((each) => (
            <col key={each} className={clsx(each === tier && 'bg-amber/10')} />
          ))}
        </colgroup>
        <thead>
          <tr className="h-7">
            <td />
            {TIER_IDS.map((each) => (
              <th
                key={each}
                scope="col"
                aria-current={each === tier || undefined}
                className={clsx(
                  'w-[15.5%] px-0.5 text-[11px] font-semibold @md:text-xs',
                  each === tier ? 'text-amber shadow-[inset_0_2px_var(--amber)]' : 'text-faint',
                )}
              >
                {TIERS[each].name}
              </th>
            ))}
          </tr>
        </thead>
        {tierGroups(creature, house).map(({ title, rows }, place) => (
          <tbody key={place} className="border-t">
            {title && (
              <tr>
                <th
                  scope="rowgroup"
                  colSpan={TIER_IDS.length + 1}
                  className="pt-1 text-left font-semibold"
                >
                  {title}
                </th>
              </tr>
            )}
            {rows.map((each) => row(each, title))}
          </tbody>
        ))}
      </table>
      {describeOverrides(creature).map((words, place) => (
        <p key={place} className="text-soft mt-1 text-xs">
          † {words}
        </p>
      ))}
    </div>
  );
}
