'use client';

import type { ReactElement } from 'react';
import { LiveNumber } from '@/components/party/live-number';
import { Stat } from '@/components/party/stat';
import { order } from '@/components/rulesets/oddwater/use-oddwater';
import { useSend, useTable } from '@/lib/client/use-table';
import { signed, withBonus } from '@/lib/dice';
import type { Hero } from '@/lib/engine/state/party';
import { capitalised } from '@/lib/engine/words';
import { readSheet, resourceOf } from '@/lib/rulesets/oddwater/actor-state';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { heroNumbers } from '@/lib/rulesets/oddwater/hero';
import { GEAR_SLOTS } from '@/lib/rulesets/oddwater/town/gear';
import { GearMenu } from './gear-menu';

export function HeroDetails({ hero }: { hero: Hero }): ReactElement {
  const send = useSend();
  const { attackBuff } = companyOf(useTable());
  const sheet = readSheet(hero.sheet);
  const { attack, damageBonus } = heroNumbers(sheet, attackBuff);
  const resource = resourceOf(hero);
  return (
    <div className="grid grid-cols-1 gap-1">
      <dl className="flex flex-wrap justify-between gap-x-4 tabular-nums [&_dd]:leading-8">
        <Stat name={capitalised(resource.name)}>
          <LiveNumber
            label={`${hero.name}’s ${resource.name}`}
            value={resource.left}
            onSet={(left) => send(order({ type: 'setResource', heroId: hero.id, left }))}
            className="w-11 px-1! leading-none font-semibold"
          />{' '}
          <span className="text-soft">/ {resource.max}</span>
        </Stat>
        <Stat name="Attack">
          <b>{signed(attack)}</b>{' '}
          {attackBuff !== 0 && <span className="text-soft text-xs">with buff</span>}
        </Stat>
        <Stat name="Damage">
          <b>{withBonus(sheet.die, damageBonus)}</b>
        </Stat>
        <Stat name="Initiative" className="text-right">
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
