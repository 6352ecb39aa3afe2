import { describe, expect, test } from 'vitest';
import { stateOf } from '../actor-state';
import { company } from '../testing';

/** The toad is up next, with these statuses and this many HP. */
function toadWith(hp, statuses, settings = {}) {
  const table = company(settings).battle([{ regeneration: 5 }]);
  table.next();
  table.set('Toad', { hp });
  for (const status of statuses) table.afflict('Toad', status);
  return table;
}

describe('as a turn starts', () => {
  test('Burning, regeneration, Poison, Briar Balm and a lost turn come in that order', () => {
    const table = toadWith(10, ['Frozen', 'Briar Balm', 'Poison', 'Burning']);
    table.rolling(3, 4).next();
    expect(table.told).toEqual([
      'Turn: Toad',
      'Toad takes 3 from Burning',
      'Toad regains 5 HP',
      'Toad takes 2 from Poison',
      'Toad regains 4 HP',
      'Toad is Frozen, and loses the turn',
    ]);
    expect(table.hp('Toad')).toBe(14);
  });

  test('death by Burning comes before regeneration, and the turn passes on', () => {
    const table = toadWith(3, ['Burning', 'Briar Balm']);
    table.rolling(3).next();
    expect(table.actor('Toad')).toMatchObject({
      vitals: { hp: 0 },
      combatant: { standing: 'defeated' },
    });
    expect(table.turn).toBe('Maud, round 2');
  });

  test('death by Poison comes before Briar Balm', () => {
    const table = company().battle();
    table.set('Finch', { hp: 2 });
    table.afflict('Finch', 'Briar Balm');
    table.afflict('Finch', 'Poison');
    table.next();
    expect(table.actor('Finch').hero).toMatchObject({ fallen: true, vitals: { hp: 0 } });
  });

  test('a GM who rolls for the foes is asked, and the later steps wait for the answer', () => {
    const table = toadWith(3, ['Burning'], { foeRolls: 'gm' });
    table.next();
    expect([table.prompts, table.hp('Toad')]).toEqual([['Toad: Burning'], 3]);
    table.answer(2);
    expect(table.hp('Toad')).toBe(6);
  });

  test('skipping that roll skips only that step', () => {
    const table = toadWith(3, ['Burning'], { foeRolls: 'gm' });
    table.next();
    table.answer('skip');
    expect(table.hp('Toad')).toBe(8);
  });
});

describe('a roll from the start of a turn that still waits', () => {
  test('is dropped when the fight ends, with the steps behind it', () => {
    const table = company({ foeRolls: 'gm' }).battle();
    for (const status of ['Burning', 'Poison']) table.afflict('Finch', status);
    table.next();
    table.do({ type: 'fight.end' });
    expect([table.prompts, table.hp('Finch')]).toEqual([[], 20]);
  });

  test('proposes no second turn for a creature that has acted meanwhile', () => {
    const table = toadWith(30, ['Burning'], { foeRolls: 'gm' });
    table.next();
    table.act('Toad', 'bite', 'Maud');
    table.answer(1);
    expect(stateOf(table.actor('Toad')).plan).toEqual([]);
  });
});

describe('a status', () => {
  function hpOverTurns(table, turns) {
    return Array.from({ length: turns }, () => (table.next(3), table.hp('Maud')));
  }

  test("lasts its bearer's turns from the next one on: Burning 2, Poison 3, Briar Balm 3", () => {
    const after = (status, ...faces) => {
      const table = company().battle();
      table.set('Maud', { hp: 10 });
      table.afflict('Maud', status);
      return hpOverTurns(table.rolling(...faces), 4);
    };
    expect(after('Burning', 1, 4)).toEqual([9, 5, 5, 5]);
    expect(after('Poison')).toEqual([8, 6, 4, 4]);
    expect(after('Briar Balm', 1, 2, 3)).toEqual([11, 13, 16, 16]);
  });

  test('is refreshed by being applied again, and never doubled', () => {
    const table = company().battle();
    table.afflict('Maud', 'Poison');
    expect(hpOverTurns(table, 2)).toEqual([18, 16]);
    table.afflict('Maud', 'Poison');
    expect(hpOverTurns(table, 4)).toEqual([14, 12, 10, 10]);
  });

  test('brought into a fight starts to run there', () => {
    const table = company();
    table.afflict('Maud', 'Poison');
    expect(table.battle().hp('Maud')).toBe(18);
    expect(hpOverTurns(table, 3)).toEqual([16, 14, 14]);
  });

  test('does not touch someone who is immune to it', () => {
    const table = company().battle([{ immunities: ['Poison'] }]);
    table.afflict('Toad', 'poison');
    expect(table.conditions('Toad')).toEqual([]);
  });
});

describe('lost turns', () => {
  const hold = (name, turns = null) => ({
    id: `${name}${turns ?? ''}`,
    name,
    effect: 'none',
    isAutomatic: true,
    weight: 0,
    status: { name, turns },
  });
  const actions = [
    hold('Frozen'),
    hold('Locked'),
    hold('Locked', 2),
    hold('Goat'),
    hold('Captive'),
  ];

  /** Which of Finch's next four turns are lost. */
  function lostAfter(...moves) {
    const table = company().battle([{ actions }]);
    for (const move of moves) table.act('Toad', move, 'Finch');
    return [1, 3, 3, 3].map((presses) => {
      table.next(presses);
      return table.told.some((line) => line.endsWith('loses the turn'));
    });
  }

  test.each([
    [['Frozen'], 1],
    [['Locked'], 1],
    [['Locked2'], 2],
    [['Goat'], 2],
    [['Frozen', 'Locked', 'Goat'], 2],
    [['Frozen', 'Frozen'], 1],
    [['Locked2', 'Locked'], 2],
  ])('%j run down together, and cost %i', (moves, lost) => {
    expect(lostAfter(...moves)).toEqual([0, 1, 2, 3].map((turn) => turn < lost));
  });

  test('no action is allowed on one, unless the GM overrules', () => {
    const table = company().battle([{ actions }]);
    table.act('Toad', 'Goat', 'Finch');
    table.next();
    const defend = { type: 'act', actorId: table.id('Finch'), move: 'defend' };
    expect(table.refuses(defend)).toMatch(/^Finch is a Goat, and loses the turn/);
    expect(table.refuses({ ...defend, overrule: true })).toBeNull();
  });

  test('a captive loses turns only while the captor stands', () => {
    const table = company().battle([{ actions }, { id: 'eel', name: 'Eel' }]);
    table.act('Toad', 'Captive', 'Finch');
    table.next();
    expect(table.told).toContain('Finch is Captive, and loses the turn');
    table.damage('Toad', 30);
    table.next(3);
    expect(table.told).toEqual(['Turn: Finch', 'Captive ends on Finch']);
  });
});
