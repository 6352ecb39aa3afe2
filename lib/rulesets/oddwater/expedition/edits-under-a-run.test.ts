import { describe, expect, test } from 'vitest';
import { MarshTable } from '../testing/marsh';

const GIFT = { id: 'gift', name: 'A gift', kind: 'discovery', required: true, prize: { xp: 50 } };
const cut = (book, id) => (book.locations = book.locations.filter((each) => each.id !== id));

describe('what is added', () => {
  test('to a cleared location neither blocks nor pays, until a new expedition', () => {
    const table = new MarshTable().setOut().beatToads();
    table.rewrite(({ gate }) => gate.interactions.push(GIFT));
    expect(table.refuses({ type: 'playOut', spot: table.spot('gift') })).toBe(
      'A gift was added after this run had cleared The Gate.',
    );
    table.go('fork').command({ type: 'returnToTown' });
    expect(table.setOut().play('playOut', 'gift').xp('Maud')).toBe(50);
  });

  test('to a location that is not yet cleared counts', () => {
    const table = new MarshTable().setOut().rewrite(({ gate }) => gate.interactions.push(GIFT));
    expect(table.beatToads().refuses({ type: 'travel', to: 'fork' })).toMatch(/^A gift is req/);
  });

  test('as chatter or Perception is spent where the run has been, even from Town', () => {
    const table = new MarshTable().setOut().jump('fork');
    table.command({ type: 'returnToTown' });
    table.rewrite(({ gate, high }) => {
      gate.perception = [{ id: 'new', text: 'Look!' }];
      gate.chatter = high.chatter = [{ id: 'new', lines: [{ text: 'Hello' }] }];
    });
    table.command({ type: 'resumeRun', bookId: 'marsh' });
    expect(table.go('gate').run.heard).toEqual([]);
    expect(table.go('fork', 'high').run.heard).toHaveLength(1);
  });
});

test('making something required in a cleared location does not block it again', () => {
  const table = new MarshTable().setOut().beatToads();
  table.rewrite(({ gate }) => (gate.interactions[1].required = true));
  expect(table.go('fork').here).toBe('fork');
});

test('what has paid does not pay again under another name, kind or prize', () => {
  const table = new MarshTable().setOut().play('attemptAt', 'chest');
  table.rewrite(({ gate }) => Object.assign(gate.interactions[1], { ...GIFT, id: 'chest' }));
  expect(table.refuses({ type: 'playOut', spot: table.spot('chest') })).toMatch(/settled already/);
});

describe('the Company is not stranded', () => {
  const onHighRoad = () => new MarshTable().setOut().jump('fork').go('high');

  test('when its location is cut: it is back at the last one, and the fork is open again', () => {
    const table = onHighRoad().rewrite((_, book) => cut(book, 'high'));
    expect(table.here).toBe('fork');
    expect(table.go('low').here).toBe('low');
  });

  test('when every location that it has seen is cut', () => {
    const table = new MarshTable().setOut().rewrite((_, book) => cut(book, 'gate'));
    expect(table.go('high').run.visits.map(({ location }) => location)).toContain('fork');
  });

  test('when every way is cut', () => {
    const table = onHighRoad().rewrite(({ fork, high }) => (fork.paths = high.paths = []));
    expect(table.go('fork').here).toBe('fork');
  });

  test('when a required combat is cut in mid-fight, or loses its creatures', () => {
    const table = new MarshTable().setOut().engage();
    table.rewrite(({ gate }) => gate.interactions.shift());
    expect(table.fell('Toad A', 'Toad B').endFight().go('fork').here).toBe('fork');

    const emptied = new MarshTable().setOut();
    delete emptied.bestiary.toad;
    expect(emptied.refuses({ type: 'engage', spot: emptied.spot('toads') })).toMatch(
      /Restore them/,
    );
    expect(emptied.play('skip', 'toads', { overrule: true }).go('fork').here).toBe('fork');
  });

  test('when the whole book is deleted, and the run is whole again if it is restored', () => {
    const table = onHighRoad();
    const record = table.prep.get('marsh');
    table.prep.delete('marsh');
    expect(table.refuses({ type: 'travel', to: 'mill' })).toMatch(/^Nothing is left of The Marsh/);
    table.command({ type: 'returnToTown' });
    table.prepare(record).command({ type: 'resumeRun', bookId: 'marsh' });
    expect(table.here).toBe('high');
  });
});
