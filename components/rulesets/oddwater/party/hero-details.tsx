'use client';

import type { ReactElement } from 'react';
import { Stat } from '@/components/party/stat';
import { ResourcePips } from '@/components/rulesets/oddwater/tracker/resource';
import { useTable } from '@/lib/client/use-table';
import { signed, withBonus } from '@/lib/dice';
import type { Hero } from '@/lib/engine/state/party';
import { readSheet } from '@/lib/rulesets/oddwater/actor-state';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { heroNumbers } from '@/lib/rulesets/oddwater/hero';
import { GEAR_SLOTS } from '@/lib/rulesets/oddwater/town/gear';
import { GearMenu } from './gear-menu';

export function HeroDetails({ hero }: { hero: Hero }): ReactElement {
  const { attackBuff } = companyOf(useTable());
  const sheet = readSheet(hero.sheet);
  const { attack, damageBonus } = heroNumbers(sheet, attackBuff);
  return (
    <div className="grid grid-cols-1 gap-1">
      <ResourcePips hero={hero} />
      <dl className="flex flex-wrap gap-x-5 tabular-nums *:flex *:items-baseline *:gap-1.5">
        <Stat name="Attack">
          <b>{signed(attack)}</b>{' '}
          {attackBuff !== 0 && <span className="text-soft text-xs">with buff</span>}
        </Stat>
        <Stat name="Damage">
          <b>{withBonus(sheet.die, damageBonus)}</b>
        </Stat>
        <Stat name="Initiative">
          <b>{sheet.initiative}</b>
        </Stat>
      </dl>
      <div className="flex flex-wrap gap-x-4 text-[13px]">
        {GEAR_SLOTS.map((slot) => (
          <GearMenu key={slot} hero={hero} slot={slot} />
        ))}
      </div>
    </div>
  );
}
