'use client';

import { createContext, use, type ReactElement } from 'react';
import { Select } from '@/components/ui/field';
import { useTable } from '@/lib/client/use-table';
import type { Table } from '@/lib/engine/actors';
import { readSheet } from '@/lib/rulesets/oddwater/actor-state';
import type { Test } from '@/lib/rulesets/oddwater/challenges/challenge';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import type { House } from '@/lib/rulesets/oddwater/house';
import { itemNames } from '@/lib/rulesets/oddwater/house';
import { useHouse } from '../../use-oddwater';
import type { PartProps } from './draft';
import { Amount, Suggesting } from './parts';

type Kind = Test['kind'];

const KINDS: Record<Kind, { label: string; example?: string }> = {
  item: { label: 'They carry', example: 'Rope' },
  gold: { label: 'Gold of at least' },
  reputation: { label: 'Reputation of at least' },
  level: { label: 'A hero of level' },
  hero: { label: 'A hero or calling', example: 'Rogue' },
  spell: { label: 'They know the spell', example: 'Its name' },
  unlocked: { label: 'They have unlocked', example: 'The ferry' },
  story: { label: 'In the story', example: 'They spared the miller' },
};

/** Stands round a book, so that a story test is offered what the book can bring about. */
export const KnownStory = createContext<readonly string[]>([]);

export function blankTest(): Test {
  return { kind: 'item', name: '', count: 1 };
}

function asKind(test: Test, kind: Kind): Test {
  const { name, count } = { name: '', count: 1, ...test };
  if (kind === 'item') return { kind, name, count };
  const isCounted = kind === 'gold' || kind === 'reputation' || kind === 'level';
  return isCounted ? { kind, count } : { kind, name };
}

function namesFor(kind: Kind, table: Table, house: House): string[] {
  switch (kind) {
    case 'item':
      return itemNames(house);
    case 'hero':
      return table.state.party.heroes.flatMap(({ name, sheet }) => [
        name,
        readSheet(sheet).calling,
      ]);
    case 'spell':
      return Object.values(house.spells).map(({ action }) => action.name);
    case 'unlocked':
      return [
        ...companyOf(table).unlocked,
        ...Object.values(house.benefits).map(({ name }) => name),
      ];
    default:
      return [];
  }
}

export function TestFields({ value: test, onChange }: PartProps<Test>): ReactElement {
  const [table, house, story] = [useTable(), useHouse(), use(KnownStory)];
  const names = test.kind === 'story' ? story : namesFor(test.kind, table, house);
  return (
    <div className="flex min-w-0 grow flex-wrap gap-2">
      <Select
        aria-label="What must hold"
        value={test.kind}
        onChange={({ target }) => onChange(asKind(test, target.value as Kind))}
      >
        {Object.entries(KINDS).map(([kind, { label }]) => (
          <option key={kind} value={kind}>
            {label}
          </option>
        ))}
      </Select>
      {'name' in test && (
        <Suggesting
          aria-label="Which"
          placeholder={KINDS[test.kind].example}
          names={names}
          value={test.name}
          onChange={(name) => onChange({ ...test, name })}
          className="w-32 grow"
        />
      )}
      {'count' in test && (
        <Amount
          aria-label="How many"
          value={test.count}
          onChange={(count) => onChange({ ...test, count })}
          className="w-16"
        />
      )}
    </div>
  );
}
