import type { Table } from '@/lib/engine/actors';
import { lookUp } from '@/lib/engine/fields';
import { formatNumber, listOf, sameName } from '@/lib/engine/words';
import { readSheet } from '../actor-state';
import { accountOf, adventurers, companyOf, goldOf, REPUTATION, stockOf } from '../company';
import type { House } from '../house';
import type { Requirement, Test } from './challenge';

/** What a test is judged against. */
export interface Circumstances {
  table: Table;
  house: House;
  /** The story tests, by their words, that the GM says hold. */
  granted: readonly string[];
}

export function holds({ table, house, granted }: Circumstances, test: Test): boolean {
  const company = companyOf(table);
  const includes = (names: readonly string[], name: string): boolean =>
    names.some((each) => sameName(each, name));

  switch (test.kind) {
    case 'item':
      return stockOf(table, test.name) >= test.count;
    case 'gold':
      return goldOf(table) >= test.count;
    case 'reputation':
      return accountOf(table, REPUTATION) >= test.count;
    case 'level':
      return adventurers(table).some(({ sheet }) => readSheet(sheet).level >= test.count);
    case 'hero':
      return adventurers(table).some(({ name, sheet }) =>
        includes([name, readSheet(sheet).calling], test.name),
      );
    case 'spell':
      return includes(
        company.spells.flatMap((id) => lookUp(house.spells, id)?.action.name ?? []),
        test.name,
      );
    case 'unlocked': {
      const benefits = company.benefits.flatMap((id) => lookUp(house.benefits, id)?.name ?? []);
      return includes([...company.unlocked, ...benefits], test.name);
    }
    case 'story':
      return includes(granted, test.name);
  }
}

export function isMet(circumstances: Circumstances, { rule, of }: Requirement): boolean {
  const holding = of.filter((test) => holds(circumstances, test)).length;
  return { any: holding > 0, all: holding === of.length, none: holding === 0 }[rule];
}

export function describeTest(test: Test): string {
  switch (test.kind) {
    case 'item':
      return test.count === 1 ? test.name : `${formatNumber(test.count)} × ${test.name}`;
    case 'gold':
      return `${formatNumber(test.count)} gold`;
    case 'reputation':
      return `${REPUTATION} ${formatNumber(test.count)}`;
    case 'level':
      return `a hero of level ${test.count}`;
    case 'hero':
      return `${test.name} present`;
    case 'spell':
      return `the spell ${test.name}`;
    case 'unlocked':
    case 'story':
      return test.name;
  }
}

export function describeRequirement({ rule, of }: Requirement): string {
  const tests = of.map(describeTest);
  if (rule === 'all') return listOf(tests);
  if (rule === 'any') return tests.join(' or ');
  return tests.length === 1 ? `not ${tests[0]}` : `neither ${tests.join(' nor ')}`;
}
