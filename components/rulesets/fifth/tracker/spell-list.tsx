'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { Actor } from '@/lib/engine/actors';
import { ordinal } from '@/lib/engine/words';
import { counterOf, slotKey } from '@/lib/rulesets/fifth/counters';
import { castingFor, spellsOf } from '@/lib/rulesets/fifth/spells/casting';
import type { SpellRule } from '@/lib/rulesets/fifth/spells/spell-rule';
import { SpellName } from '../spell-name';
import { CounterPips } from './counters';

interface SpellListProps {
  actor: Actor;
  onPick: (rule: SpellRule) => void;
}

/** Slots go by level, and the spells that take none by how often they can be cast. */
function groupOf(actor: Actor, rule: SpellRule): string {
  const { key } = castingFor(actor, rule).usual;
  if (!key) return 'At will';
  return key.startsWith('slot:') ? ordinal(rule.level) : 'Daily';
}

function Spell({ actor, rule, onPick }: SpellListProps & { rule: SpellRule }): ReactElement {
  const { ways, usual } = castingFor(actor, rule);
  const own = usual.key?.startsWith('slot:') ? undefined : counterOf(actor, usual.key);
  return (
    <span
      className={clsx('inline-flex items-center', ways.length === 0 && 'text-faint line-through')}
    >
      <SpellName name={rule.name} onPress={() => onPick(rule)}>
        {rule.name.toLowerCase()}
      </SpellName>
      {own && <CounterPips actor={actor} counter={own} />}
    </span>
  );
}

/** A creature's spells, each a press from being cast. */
export function SpellList({ actor, onPick }: SpellListProps): ReactElement | null {
  const spells = spellsOf(actor).toSorted((a, b) => a.level - b.level);
  const groups = [...new Set(spells.map((rule) => groupOf(actor, rule)))];
  if (spells.length === 0) return null;
  return (
    <section
      aria-label="Spells"
      className="card grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 gap-y-1 text-[13px]"
    >
      {groups.map((group) => {
        const members = spells.filter((rule) => groupOf(actor, rule) === group);
        const level = members[0]?.level ?? 0;
        const slots = group === ordinal(level) ? counterOf(actor, slotKey(level)) : undefined;
        return (
          <div key={group} className="contents">
            <div className="text-soft flex h-6 items-center">
              <span className="min-w-6">{group}</span>
              {slots && <CounterPips actor={actor} counter={slots} />}
            </div>
            <div className="flex flex-wrap gap-x-2.5 leading-6">
              {members.map((rule) => (
                <Spell key={rule.name} actor={actor} rule={rule} onPick={onPick} />
              ))}
            </div>
          </div>
        );
      })}
    </section>
  );
}
