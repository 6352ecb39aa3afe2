import { expect, test } from 'vitest';
import { contentsSchema } from '@/lib/prep/records/stocking';
import { untouchedSite } from '../state/site';
import { atTheKeep } from './testing/at-the-keep';

const PIT = {
  kind: 'trap',
  id: 'pit',
  siteId: 'keep',
  roomId: 'hall',
  name: 'Fire pit',
  check: { save: { using: 'Luck', dc: 12 }, damage: '1d6 fire', condition: 'Burning' },
};
const mark = (as) => ({ type: 'trap.mark', trapId: 'pit', as });

test.each(['sprung', 'disarmed'])('a trap that is %s is spent until it is set again', (as) => {
  const { table, site, enter } = atTheKeep();
  table.prepare(PIT);
  expect(table.refusal(mark('set'))).toBe('Fire pit is set already.');
  table.do(mark(as));
  expect(site().trapsSpent).toEqual(['pit']);
  expect(table.refusal(mark(as))).toBe('Fire pit is no longer set.');
  enter('hall');
  expect(table.told).toEqual(['The party enters 2. Great hall']);
  table.do(mark('set'));
  enter('hall');
  expect(table.told).toContain('A trap is set here: Fire pit');
});

test('one that resets stays live when sprung, but can be disarmed', () => {
  const { table, site } = atTheKeep();
  table.prepare({ ...PIT, resets: true }).do(mark('sprung'));
  expect(table.told).toEqual(['Fire pit is sprung in 2. Great hall, and resets itself']);
  expect(site().trapsSpent).toEqual([]);
  table.do(mark('disarmed'));
  expect(site().trapsSpent).toEqual(['pit']);
});

test('one that restocking laid runs and is marked like any other', () => {
  const { table, site } = atTheKeep();
  expect(table.refusal(mark('sprung'))).toBe('That trap is no longer there.');
  const restocked = [contentsSchema.parse({ roomId: 'hall', trap: PIT })];
  table.state = { ...table.state, sites: [{ ...untouchedSite('keep'), restocked }] };
  const rollers = [{ id: table.id('Pim'), total: 3 }];
  table.rolling(4).do({ type: 'check.run', checkId: 'pit', step: 'save', rollers });
  expect([table.hp('Pim'), table.conditions('Pim')]).toEqual([6, ['Burning']]);
  expect(site().trapsSpent).toEqual(['pit']);
  table.do(mark('set'));
  expect(site().trapsSpent).toEqual([]);
});

const CHAIN = { ...PIT.check, attempt: { in6: 1 }, springs: { in6: 2 } };

test.each([
  ['a save that is passed', 'save', 20, {}, ['pit']],
  ['a save against one that resets', 'save', 1, { resets: true }, []],
  ['failing to find it', 'attempt', 4, {}, []],
  ['getting past it', 'springs', 3, {}, []],
  ['setting it off', 'springs', 2, {}, ['pit']],
  ['failing its only roll', 'attempt', 4, { check: { attempt: { in6: 1 } } }, ['pit']],
])('whether a trap is spent by %s', (_, step, total, fields, spent) => {
  const { table, site } = atTheKeep();
  table.prepare({ ...PIT, check: CHAIN, ...fields });
  const rollers = [{ id: table.id('Pim'), total }];
  table.rolling(1).do({ type: 'check.run', checkId: 'pit', step, rollers });
  expect(site().trapsSpent).toEqual(spent);
});
