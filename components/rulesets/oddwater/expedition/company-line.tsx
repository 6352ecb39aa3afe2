'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { HpBar } from '@/components/ui/hp-bar';
import { useTable } from '@/lib/client/use-table';
import { heroActor } from '@/lib/engine/actors';
import { formatNumber } from '@/lib/engine/words';
import { resourceOf } from '@/lib/rulesets/oddwater/actor-state';
import { adventurers, goldOf, stockOf } from '@/lib/rulesets/oddwater/company';
import { RemedyButton } from '../party/remedy-button';
import { useHouse } from '../use-oddwater';
import { Section } from './section';

function Supplies(): ReactElement {
  const table = useTable();
  const carried = Object.values(useHouse().supplies).flatMap(({ name }) => {
    const count = stockOf(table, name);
    return count > 0 ? `${count} × ${name}` : [];
  });
  return (
    <div className="flex items-center gap-3">
      <p className="text-soft min-w-0 grow text-[13px] leading-snug">
        {carried.join(', ') || 'No supplies'}
      </p>
      <span className="contents print:hidden">
        <RemedyButton heroes={adventurers(table)} />
      </span>
    </div>
  );
}

/** How the heroes who are out are faring, for the choice between going on and going home. */
export function CompanyLine(): ReactElement {
  const table = useTable();
  const heroes = table.state.party.heroes.filter(({ inReserve, absent }) => !inReserve && !absent);
  return (
    <Section title="The Company" aside={`${formatNumber(goldOf(table))} gold`}>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,165px),1fr))] gap-x-5 gap-y-1.5 text-[13px]">
        {heroes.map((hero) => {
          const { id, name, fallen, vitals } = hero;
          const { maxHp } = heroActor(table, hero);
          const resource = resourceOf(hero);
          const conditions = vitals.conditions.map((each) => each.name).join(', ');
          return (
            <li key={id} className="relative min-w-0 leading-snug">
              <p className="mb-0.5 flex justify-between gap-2">
                <span title={name} className={clsx('truncate', fallen && 'text-faint')}>
                  {name}
                </span>
                {fallen ? (
                  <span className="text-red shrink-0">Fallen</span>
                ) : (
                  <span className="text-soft shrink-0 tabular-nums">
                    <b className="text-ink">{vitals.hp}</b> / {maxHp}
                    <span className="sr-only"> HP</span>
                  </span>
                )}
              </p>
              <HpBar hp={vitals.hp} maxHp={maxHp} />
              {!fallen && (
                <p className="text-soft mt-0.5 text-xs wrap-anywhere tabular-nums">
                  {resource.left} / {resource.max} {resource.name}
                  {conditions && <span className="text-red"> · {conditions}</span>}
                </p>
              )}
            </li>
          );
        })}
      </ul>
      <Supplies />
    </Section>
  );
}
