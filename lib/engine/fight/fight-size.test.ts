import { expect, test, vi } from 'vitest';
import { seededDice } from '@/lib/dice';
import { checkState } from '@/lib/formats/campaign-folder/table';
import { sizeOfFight } from '../state/fight';
import { party, skirmish } from '../testing';

const FULL = 'A fight can hold 500 combatants at most.';

const rats = (count, id = 'rats') => ({ id, creatureId: 'rat', count: String(count) });
const adding = (count, more = {}) => ({ type: 'fight.add', creature: 'rat', count, ...more });
const START = { type: 'fight.start', plannedId: 'swarm' };

function planning(fields) {
  return party().prepare({ kind: 'fight', id: 'swarm', name: 'Swarm', ...fields });
}

function inARoom(count) {
  const table = party();
  const siteId = 'site';
  for (const record of [
    { kind: 'site', id: siteId, name: 'Sewer' },
    { kind: 'level', id: 'level', siteId, number: 1, name: 'Drains' },
    { kind: 'section', id: 'section', siteId, levelId: 'level', name: 'East' },
    { kind: 'room', id: 'sump', siteId, sectionId: 'section', key: '1', name: 'Sump' },
    { kind: 'group', id: 'nest', siteId, name: 'Nest', roomId: 'sump', members: [rats(count)] },
  ]) {
    table.prepare(record);
  }
  return table;
}

/** Each gives a table, and the command that would bring its fight to that size. */
const DOORS = {
  'adding creatures': (size) => [skirmish(), adding(size - 4)],
  'adding by a formula': (size) => [skirmish(), adding(`PCs + ${size - 6}`)],
  'adding a wave': (size) => [skirmish(), adding(size - 4, { wave: { round: null } })],
  'a planned roster': (size) => [planning({ roster: [rats(250), rats(size - 252, 'b')] }), START],
  'planned waves': (size) => [
    planning({ roster: [rats(250)], waves: [{ id: 'wave', roster: [rats(size - 252)] }] }),
    START,
  ],
  'a count typed at the start': (size) => [
    planning({ roster: [rats(1)] }),
    { ...START, entrants: [{ id: 'rats', count: size - 2 }] },
  ],
  "a room's group": (size) => [inARoom(size - 2), { type: 'room.fight', roomId: 'sump' }],
  'a hero who comes late'(size) {
    const table = party();
    table.dice = seededDice('late');
    table.do(adding(size - 1, { initiative: 1 }));
    return [table, { type: 'fight.join', heroId: table.id('Pim') }];
  },
};

test.each(Object.entries(DOORS))('%s can make 500 combatants and no more', (_, door) => {
  const [fits, tooMany] = [500, 501].map((size) => {
    const [table, command] = door(size);
    table.dice = seededDice('size');
    const before = table.state;
    return { table, before, refusal: table.refusal(command) };
  });
  expect([fits.refusal, sizeOfFight(fits.table.fight)]).toEqual([null, 500]);
  expect(tooMany.refusal).toBe(FULL);
  expect(tooMany.table.state).toBe(tooMany.before);
});

test('a count of dice is rolled, and adds nobody if it comes to none', () => {
  const table = skirmish();
  const asWave = { wave: { round: null } };
  table.rolling(1, 2);
  table.do(adding('2d6', asWave));
  expect(sizeOfFight(table.fight)).toBe(7);
  expect(table.refusal(adding('PCs - 2', asWave))).toBe(
    'PCs - 2 came to none, so nobody was added.',
  );
});

test('a waiting wave has its places kept, and can arrive in a full fight', () => {
  const table = skirmish();
  table.dice = seededDice('wave');
  table.do(adding(496, { wave: { round: null } }));
  expect(table.refusal(adding(1))).toBe(FULL);
  table.do({ type: 'fight.wave', waveId: table.fight.waves[0].id, action: 'bringIn' });
  expect(table.fight.combatants).toHaveLength(500);
});

test('a roster far past the limit is refused before anyone rolls initiative', () => {
  const table = planning({ roster: Array.from({ length: 100 }, (_, n) => rats(500, `line${n}`)) });
  table.dice = vi.fn(() => 1);
  expect(table.refusal(START)).toBe(FULL);
  expect(table.dice).not.toHaveBeenCalled();
});

test('an imported campaign can bring a fight of 500 and no more', () => {
  const table = skirmish();
  table.do(adding(496, { initiative: 1 }));
  const { state, fight } = table;
  const frozen = Object.fromEntries(fight.combatants.map(({ block }) => [block, {}]));
  expect(() => checkState('state.json', state, frozen)).not.toThrow();

  const combatants = [...fight.combatants, { ...fight.combatants.at(-1), id: 'another' }];
  const crowded = { ...state, fights: [{ ...fight, combatants }] };
  expect(() => checkState('state.json', crowded, frozen)).toThrow(FULL);
});
