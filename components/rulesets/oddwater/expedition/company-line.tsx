'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { HpBar } from '@/components/ui/hp-bar';
import { useTable } from '@/lib/client/use-table';
import { heroActor } from '@/lib/engine/actors';
import { formatNumber } from '@/lib/engine/words';
import { goldOf } from '@/lib/rulesets/oddwater/company';
import { Section } from './section';

/** How the heroes who are out are faring, for the choice between going on and going home. */
export function CompanyLine(): ReactElement {
  const table = useTable();
  const heroes = table.state.party.heroes.filter(({ inReserve, absent }) => !inReserve && !absent);
  return (
    <Section title="The Company" aside={`${formatNumber(goldOf(table))} gold`}>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(84px,1fr))] gap-x-3 gap-y-1.5 text-[13px]">
        {heroes.map((hero) => {
          const { id, name, fallen, vitals } = hero;
          const { maxHp } = heroActor(table, hero);
          const conditions = vitals.conditions.map((each) => each.name).join(', ');
          return (
            <li key={id} className="min-w-0 leading-snug">
              <p title={name} className={clsx('truncate font-medium', fallen && 'text-faint')}>
                {name}
              </p>
              <p className="text-soft mb-0.5 tabular-nums">
                {fallen ? (
                  <span className="text-red">Fallen</span>
                ) : (
                  <>
                    <b className="text-ink">{vitals.hp}</b> / {maxHp} HP
                  </>
                )}
              </p>
              <HpBar hp={vitals.hp} maxHp={maxHp} />
              {!fallen && conditions && (
                <p className="text-red text-xs wrap-anywhere">{conditions}</p>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
