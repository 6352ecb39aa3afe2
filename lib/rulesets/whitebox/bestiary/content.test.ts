import { expect, test } from 'vitest';
import written from '@/content/whitebox/creatures.json';
import { diceRange, findDice } from '@/lib/dice';
import { GEAR } from '../gear/gear';
import { TAG_TEXTS } from '../gear/tags';
import { buildLibrary } from '../library';
import { whitebox } from '../rules';
import { denizens } from './denizens';
import { OUR_CREATURES } from './our-creatures';

const ours = (id) => OUR_CREATURES.find((each) => each.id === id);

test('there are at least 60 creatures, each with an id, a name and notes of its own', () => {
  expect(OUR_CREATURES.length).toBeGreaterThanOrEqual(60);
  for (const field of ['id', 'name', 'notes']) {
    const values = OUR_CREATURES.map((creature) => creature[field]).filter(Boolean);
    expect(new Set(values).size, field).toBe(OUR_CREATURES.length);
  }
});

test('no field is lost to a misspelling', () => {
  expect(OUR_CREATURES).toMatchObject(written);
});

test('each has a type and a number appearing, known tags, and dice that are live', () => {
  for (const { name, type, appearing, attacks, specials, notes } of OUR_CREATURES) {
    expect(type, name).not.toBe('');
    expect(diceRange(appearing).min, name).toBeGreaterThanOrEqual(1);
    for (const tag of attacks.flatMap(({ tags }) => tags)) expect(TAG_TEXTS).toHaveProperty([tag]);
    for (const text of [notes, ...specials.map((special) => special.text)]) {
      const live = findDice(text).map(({ start, end }) => text.slice(start, end));
      expect(live, text).toEqual(text.match(/\b\d*d\d+/g) ?? []);
    }
  }
});

test('whoever leads a band is a leader', () => {
  const leaders = denizens.list.flatMap(({ leader }) => (leader ? [ours(leader.creatureId)] : []));
  expect(leaders.length).toBeGreaterThan(5);
  expect(leaders.filter(({ isLeader }) => !isLeader)).toEqual([]);
});

test.each([
  ['orc', 1, { atHome: '2d4', fit: 'fair' }],
  ['ogre', 1, { atHome: '1', fit: 'strong' }],
  ['ogre', 3, { atHome: '1', fit: 'fair' }],
  ['ogre', 6, { atHome: '1d4+1', fit: 'fair' }],
  ['kobold', 6, { fit: 'weak' }],
  ['vampire', 20, { atHome: '1', fit: 'fair' }],
])('%s at depth %i', (id, depth, numbers) => {
  expect(denizens.numbersOf(whitebox.describeCreature(ours(id)), depth)).toMatchObject(numbers);
});

test('every condition, piece of gear and tag can be looked up', () => {
  const { reference } = buildLibrary();
  const named = (kind) => reference.filter((each) => each.kind === kind).map(({ name }) => name);
  expect(named('Condition').sort()).toEqual(whitebox.conditions.map(({ name }) => name).sort());
  expect(named('Gear')).toEqual(GEAR.map(({ name }) => name));
  expect(named('Tag')).toEqual(Object.keys(TAG_TEXTS));
  expect(named('Rule')).toEqual(expect.arrayContaining(['Morale', 'Reaction', 'Surprise']));
});
