import { describe, expect, test } from 'vitest';
import { MarshTable } from '../testing/marsh';

const atMill = () => new MarshTable().setOut().jump('mill');
const names = (table) => table.state.party.heroes.map(({ name }) => name);

test("a chest pays once, at the run's tier", () => {
  const table = new MarshTable().setOut({ tier: 'advanced', overrule: true });
  table.play('attemptAt', 'chest');
  expect([table.gold, table.xp('Maud'), table.xp('Finch')]).toEqual([18, 18, 18]);
  expect(table.refuses({ type: 'attemptAt', spot: table.spot('chest'), overrule: true })).toBe(
    'The chest is settled already in this run.',
  );
});

test('a failure that resolves settles a required point, and teaches the story nothing', () => {
  const table = atMill().rewrite(({ mill }) => {
    mill.interactions[0].challenge.failure.resolves = true;
  });
  table.play('attemptAt', 'lock', { roll: 1 });
  expect([table.outcome('lock'), table.run.story, table.xp('Maud')]).toEqual(['failed', [], 0]);
});

test('a success that leaves it open pays only the first time', () => {
  const table = atMill().rewrite(({ mill }) => {
    mill.interactions[0].challenge.success.resolves = false;
  });
  table.play('attemptAt', 'lock', { roll: 10 }).play('attemptAt', 'lock', { roll: 10 });
  expect([table.outcome('lock'), table.xp('Maud')]).toEqual(['open', 20]);
});

test('what the run remembers counts as a story test', () => {
  const table = new MarshTable().rewrite(({ gate, mill }) => {
    gate.interactions[1].story = 'Has the map';
    mill.interactions[0].challenge.modifiers = [
      { amount: 2, when: { kind: 'story', name: 'has the map' } },
    ];
  });
  table.setOut().play('attemptAt', 'chest').jump('mill').play('attemptAt', 'lock', { roll: 8 });
  expect(table.outcome('lock')).toBe('done');
});

test('one waits for what must come before it, and for the Company to be there', () => {
  const table = new MarshTable().setOut();
  const tracks = { type: 'playOut', spot: table.spot('tracks') };
  expect(table.refuses(tracks)).toBe('Toads must come before Tracks.');
  expect(table.beatToads().go('fork').refuses(tracks)).toBe('The Company is not at The Gate.');
  table.command({ ...tracks, overrule: true });
  expect([table.xp('Maud'), table.here]).toEqual([5, 'fork']);
});

test('nothing is played from Town, or in the wrong way', () => {
  const table = new MarshTable();
  const spot = table.spot('toads', 'gate');
  expect(table.refuses({ type: 'engage', spot })).toMatch(/not in The Marsh/);
  table.setOut();
  for (const type of ['playOut', 'attemptAt']) {
    expect(table.refuses({ type, spot })).toBe('Toads is not played that way. Its kind is Combat.');
  }
  expect(table.refuses({ type: 'engage', spot: table.spot('chest') })).toMatch(/is Treasure/);
  expect(table.refuses({ type: 'skip', spot })).toMatch(/cannot be skipped/);
});

test('a camp restores the living once, and gives no Rested', () => {
  const table = new MarshTable().setOut().jump('fork').fell('Finch');
  table.set('Maud', { hp: 3 });
  table.command({ type: 'setResource', heroId: table.id('Maud'), left: 0 });
  table.play('playOut', 'camp');
  expect([table.hp('Maud'), table.resource('Maud'), table.hp('Finch')]).toEqual([13, 1, 0]);
  expect(table.company.isRested).toBe(false);
  expect(table.refuses({ type: 'playOut', spot: table.spot('camp') })).toMatch(/settled already/);
});

describe('a recruit joins', () => {
  test('when their conversation is finished, with none of its XP', () => {
    const table = atMill().play('playOut', 'goat');
    expect(names(table)).toContain('Juniper');
    expect([table.xp('Maud'), table.xp('Juniper')]).toEqual([3, 0]);
  });

  test('when it is skipped, which pays nothing', () => {
    const table = atMill().play('skip', 'goat');
    expect([names(table), table.xp('Maud')]).toEqual([['Maud', 'Finch', 'Juniper'], 0]);
  });

  test('when the Company goes on without it, and only once', () => {
    const table = atMill().jump('end');
    expect(names(table)).toContain('Juniper');
    table.go('mill').play('playOut', 'goat');
    expect(names(table)).toEqual(['Maud', 'Finch', 'Juniper']);
  });
});

test('a receipt tells apart a name that the book uses in several places', () => {
  const table = new MarshTable().rewrite(({ fork }) => (fork.interactions[0].name = 'Tracks'));
  table.setOut().beatToads().play('playOut', 'tracks');
  expect(table.lastReceipt.name).toBe('Tracks, at The Gate');
});
