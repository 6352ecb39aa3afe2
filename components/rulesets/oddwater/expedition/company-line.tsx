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
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,165px),1fr))] gap-x-5 gap-y-1.5 text-[13px]">
        {heroes.map((hero) => {
          const { id, name, fallen, vitals } = hero;
          const { maxHp } = heroActor(table, hero);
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
