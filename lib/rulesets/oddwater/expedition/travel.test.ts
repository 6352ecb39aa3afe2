import { describe, expect, test } from 'vitest';
import { MarshTable } from '../testing/marsh';

const atFork = () => new MarshTable().setOut().beatToads().go('fork');
const atMill = () => atFork().go('high', 'mill');
const toward = (to) => ({ type: 'travel', to });

describe('a required interaction', () => {
  test('bars the way on until it is settled', () => {
    const table = new MarshTable().setOut();
    expect(table.refuses(toward('fork'))).toBe('Toads is required first.');
    expect(table.beatToads().go('fork').here).toBe('fork');
    expect(table.outcome('onward', 'gate')).toBe('done');
    expect(table.outcome('chest', 'gate')).toBe('open');
  });

  test('is skipped, unpaid, when the GM overrules it, and the log says so', () => {
    const table = new MarshTable().setOut().jump('fork');
    expect(table.working).toEqual(['Overruled by the GM: Toads is required first.']);
    expect(table.outcome('toads', 'gate')).toBe('skipped');
    expect(table.receipts).toEqual([]);
    expect(table.go('gate').beatToads().outcome('toads')).toBe('done');
  });

  test('never bars the way back', () => {
    const table = atMill().play('attemptAt', 'lock', { roll: 10 }).go('end');
    expect(table.go('mill').here).toBe('mill');
  });
});

describe('a fork', () => {
  test('closes the branch that was not taken, from either end', () => {
    const table = atFork().go('high', 'fork');
    const closed = 'The way to Low Road closed when the Company chose High Road.';
    expect(table.refuses(toward('low'))).toBe(closed);
    expect(table.go('high', 'mill').refuses(toward('low'))).toBe(closed);
  });

  test('can be overruled, and both branches are then open', () => {
    const table = atFork().go('high', 'fork').jump('low');
    expect(table.go('fork', 'high', 'fork', 'low').here).toBe('low');
  });
});

test('only a way that exists can be taken, and a one-way path has no way back', () => {
  expect(atFork().refuses(toward('mill'))).toBe('No way leads from The Fork to The Mill.');
  expect(atFork().go('low', 'mill').refuses(toward('low'))).toMatch(/^No way leads/);
  expect(atFork().refuses(toward('fork'))).toBe('The Company is at The Fork already.');
  expect(atFork().refuses(toward('constructor'))).toBe('The Marsh has no such location.');
});

test('entering takes what the story has granted', () => {
  const table = atMill();
  expect(table.refuses(toward('end'))).toBe('Entering The Sluice requires The lock is open.');
  table.play('attemptAt', 'lock', { roll: 9 });
  expect(table.refuses(toward('end'))).not.toBeNull();
  expect(table.play('attemptAt', 'lock', { roll: 10 }).go('end').here).toBe('end');
});

test('leaving takes what the location asks for, whichever way', () => {
  const table = atFork().rewrite(
    ({ fork }) => (fork.exit = [{ of: [{ kind: 'gold', count: 5 }] }]),
  );
  for (const to of ['high', 'gate']) {
    expect(table.refuses(toward(to))).toBe('Leaving The Fork requires 5 gold.');
  }
  expect(table.give({ coin: 5 }).go('high').here).toBe('high');
});

test('arrival is at the entrance, unless a passage names its other end', () => {
  const table = atMill().go('isle');
  expect(table.run.place).toEqual({ location: 'isle', at: 'jetty' });
  expect(table.outcome('boat', 'mill')).toBe('done');
  expect(table.go('mill').run.place).toEqual({ location: 'mill', at: null });
});

test('nobody travels in mid-battle, even by a ruling', () => {
  const table = new MarshTable().setOut().engage();
  const reason = 'A battle is under way: Toads. End or pause it first.';
  expect(table.refuses({ ...toward('fork'), overrule: true })).toBe(reason);
  expect(table.refuses({ type: 'returnToTown' })).toBe(reason);
});

test('required passages bar the road, and not each other', () => {
  const table = atFork().rewrite(({ mill }) => {
    mill.interactions[2].required = true;
    mill.interactions.push({
      id: 'raft',
      name: 'The raft',
      kind: 'passage',
      to: 'low',
      required: true,
    });
  });
  table.go('high', 'mill').play('attemptAt', 'lock', { roll: 10 });
  expect(table.refuses(toward('end'))).toBe('The boat and The raft are required first.');
  expect(table.go('isle', 'mill', 'end').here).toBe('end');
});

test('a required interaction that is named after its location goes by its kind', () => {
  const table = new MarshTable().rewrite(({ gate }) => (gate.interactions[0].name = 'The Gate'));
  expect(table.setOut().refuses(toward('fork'))).toBe('The combat here is required first.');
});
