import { describe, expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { choicesIdOf } from '@/lib/rulesets/oddwater/expedition/ways';
import { MarshTable } from '@/lib/rulesets/oddwater/testing/marsh';
import { watch } from './testing/watch';

const JOURNEY = { subject: { kind: 'journey' } };

function marsh() {
  return new MarshTable().rewrite(({ gate, fork, high, mill }) => {
    Object.assign(gate, { x: 10, y: 20, text: 'Reeds.' });
    Object.assign(fork, { x: 20, y: 30, text: 'Two roads.' });
    Object.assign(high, { x: 30, y: 10, text: 'A causeway.' });
    Object.assign(mill, { x: 50, y: 20 });
    high.chatter = [{ id: 'a', lines: [{ text: 'Dry feet!' }] }];
  });
}

const journeyOn = (table) => watch(table, JOURNEY).view.scene.journey;

test('shows the places visited, the ways walked, and what is said here', () => {
  const table = marsh().rewrite(({ high }) => (high.perception = [{ id: 'a', text: 'Look!' }]));
  table.setOut().jump('fork').rolling(12).go('high').set('Finch', { hp: 3 });
  const { scene } = watch(table, JOURNEY).view;
  expect(scene.journey).toEqual({
    title: 'The Marsh',
    places: [
      { name: 'The Gate', x: 0, y: 25, isHere: false },
      { name: 'The Fork', x: 25, y: 50, isHere: false },
      { name: 'High Road', x: 50, y: 0, isHere: true },
    ],
    ways: [
      { from: 0, to: 1 },
      { from: 1, to: 2 },
    ],
    here: { name: 'High Road', text: 'A causeway.' },
    remarks: [
      { speaker: 'Maud', text: 'Dry feet!', gain: null },
      { speaker: 'Finch', text: 'Look!', gain: '2 XP each' },
    ],
    shownText: null,
    verdict: null,
    choices: [],
    joined: [],
  });
  expect(scene.heroes[1]).toMatchObject({ name: 'Finch', hp: 3 });
  expect(journeyOn(table.go('fork')).remarks).toEqual([]);
});

describe('the view is the same at every step, byte for byte, whatever is done to', () => {
  function bytesAlong(table, details = {}) {
    const screen = watch(table, JOURNEY);
    const steps = [table.rolling(1, 1, 1).setOut(details) && screen.bytes];
    for (const place of ['fork', 'high', 'fork']) steps.push(table.jump(place) && screen.bytes);
    return steps;
  }
  const plain = bytesAlong(marsh());

  const SECRETS = {
    'an unvisited place': ({ mill }) => Object.assign(mill, { name: 'A lair', x: 100, y: 0 }),
    'the number of places': (_, book) => (book.locations = book.locations.slice(0, 3)),
    'the order of places': (_, { locations }) => locations.push(...locations.splice(1, 1)),
    'where the journey lies on the map': ({ gate, fork, high }) => {
      for (const each of [gate, fork, high])
        Object.assign(each, { x: each.x * 3, y: each.y * 3 - 30 });
    },
    'the forks': ({ fork }) => (fork.paths = [{ to: 'high', isOneWay: true, name: 'A trap' }]),
    'the interactions': ({ gate, fork }) => {
      gate.interactions = [{ id: 'door', name: 'A door', kind: 'passage', to: 'fork' }];
      fork.interactions = [];
    },
    'the text of an interaction': ({ gate }) => (gate.interactions[2].text = 'A riddle'),
    'who may join': ({ high, mill }) => (high.interactions = [{ ...mill.interactions[1] }]),
    'a DC': ({ mill }) => (mill.interactions[0].challenge.approaches[0].dc = 19),
    'the notes': ({ gate }) => (gate.note = 'The reeve did it'),
    'the end': ({ high }) => (high.isEnd = true),
    'a Perception check that fails': ({ gate, high }) => {
      for (const each of [gate, high]) each.perception = [{ id: 'a', text: 'A key!' }];
    },
  };

  test.each(Object.keys(SECRETS))('%s', (name) => {
    expect(bytesAlong(marsh().rewrite(SECRETS[name]))).toEqual(plain);
  });

  test('the tier', () => {
    expect(bytesAlong(marsh(), { tier: 'master', overrule: true })).toEqual(plain);
  });

  test('the ids, while each step does change it', () => {
    expect(plain.join()).not.toMatch(/"(marsh|gate|fork|high)"/);
    expect(new Set(plain).size).toBe(4);
  });
});

test('a fight that ends or pauses gives way to the journey, and Town to the party', () => {
  const table = marsh().setOut();
  table.dice = seededDice(1);
  const screen = watch(table, { subject: { kind: 'fight' } });
  const shown = () => screen.view.scene.kind;
  expect(table.engage() && shown()).toBe('fight');
  expect(table.do({ type: 'fight.pause' }) && shown()).toBe('journey');
  expect(table.beatToads() && shown()).toBe('journey');
  screen.showing.subject = JOURNEY.subject;
  table.command({ type: 'returnToTown' });
  expect(shown()).toBe('party');
});

test('a receipt that is gone gives way to the journey', () => {
  const screen = watch(marsh().setOut(), { subject: { kind: 'reward', receiptId: 'undone' } });
  expect(screen.view.scene.kind).toBe('journey');
});

test('cutting places from the book never shows one that was not visited', () => {
  const cut = (id) => (_, book) => (book.locations = book.locations.filter((at) => at.id !== id));
  const table = marsh().setOut().jump('high').rewrite(cut('high'));
  expect(journeyOn(table)).toMatchObject({ here: { name: 'The Gate' }, ways: [], remarks: [] });
  expect(watch(table.rewrite(cut('gate')), JOURNEY).view.scene.kind).toBe('party');
});

test('the ways on go out at a press, by their own names, and only from where the Company is', () => {
  const table = marsh().rewrite(({ fork }) => {
    fork.paths[1].name = 'Through the reeds';
    fork.interactions = [{ id: 'hatch', name: 'A hatch', kind: 'passage', to: 'isle' }];
  });
  table.setOut().jump('fork');
  const pointId = choicesIdOf({ run: table.run, here: { id: 'fork' } });
  const screen = watch(table, { subject: { kind: 'journey', pointId } });
  expect(screen.view.scene.journey.choices).toEqual(['To High Road', 'Through the reeds']);
  expect(screen.bytes).not.toMatch(/Low Road|hatch|Isle/);
  table.go('high');
  expect(screen.view.scene.journey.choices).toEqual([]);
});
