import { expect, test } from 'vitest';
import { fifthPanels } from '@/components/rulesets/fifth/panels';
import { oddwaterPanels } from '@/components/rulesets/oddwater/panels';
import { whiteboxPanels } from '@/components/rulesets/whitebox/panels';
import { columnsOf, readRow, usualCells } from './hero-row';
import { isProse, isSeveralCells, withPasted } from './pasted-cells';

const gridOf = ({ rulebook, heroColumns }, changes = {}) => ({
  rules: rulebook,
  sheet: heroColumns,
  awardsXp: true,
  acLabel: 'AC',
  convertAc: (ac) => ac,
  ...changes,
});
const fifth = gridOf(fifthPanels);
const BRAM = { name: 'Bram', ac: '16', maxHp: '28' };

test('a 5e hero needs a name, AC and HP, and opens with the XP of their level', () => {
  expect(readRow(fifth, { ...BRAM, level: '3', coin: '12 gp' }).value).toMatchObject({
    hero: { name: 'Bram', sheet: { level: 3, ac: 16, maxHp: 28, passivePerception: 10 } },
    opening: { xp: 900, coin: 1200 },
  });
});

test('typed XP stands, unless the campaign goes by milestones', () => {
  const row = { ...BRAM, level: '3', xp: '1,150' };
  const milestones = gridOf(fifthPanels, { awardsXp: false });

  expect(readRow(fifth, row).value.opening.xp).toBe(1150);
  expect(readRow(milestones, row).value.opening.xp).toBe(0);
  expect(columnsOf(milestones).map(({ key }) => key)).not.toContain('xp');
});

test.each([
  [{ name: ' ' }, { key: 'name', problem: 'Give them a name.' }],
  [{ maxHp: '' }, { key: 'maxHp', problem: 'Fill in their Max HP.' }],
  [{ level: 'three' }, { key: 'level', problem: 'Level must be a whole number.' }],
  [{ level: '21' }, { problem: expect.stringMatching(/Level.*1 to 20/) }],
  [{ xp: '-5' }, { key: 'xp', problem: expect.stringContaining('not negative') }],
  [{ coin: 'lots' }, { key: 'coin', problem: expect.stringContaining('Write coin like') }],
])('a row with %j is refused', (cells, fault) => {
  expect(readRow(fifth, { ...BRAM, ...cells })).toEqual({ faults: [fault] });
});

test('every fault of a row is told at once, and a twin name is one', () => {
  const { faults } = readRow(fifth, { name: 'bram', ac: 'high', coin: 'lots' }, ['Bram']);
  expect(faults.map(({ key }) => key)).toEqual(['name', 'ac', 'maxHp', 'coin']);
});

test('a White Box calling fills the blanks, and AC is read on the campaign’s scale', () => {
  const descending = gridOf(whiteboxPanels, { convertAc: (ac) => 19 - ac });
  const row = { name: 'Odo', calling: 'Cleric', level: '2' };

  expect(usualCells(descending, row)).toMatchObject({ maxHp: 9, ac: 5, save: 14, xp: 1500 });
  expect(readRow(descending, { ...row, ac: '2' }).value.hero.sheet).toMatchObject({ ac: 17 });
});

test('an Oddwater hero needs base HP and AC, and has no coin of their own', () => {
  const oddwater = gridOf(oddwaterPanels);

  expect(readRow(oddwater, { name: 'Pell', baseHp: '12', baseAc: '13' }).faults).toEqual([]);
  expect(columnsOf(oddwater).map(({ key }) => key)).not.toContain('coin');
});

test('pasted cells land from the chosen one on, and leave the rest alone', () => {
  const rows = [{ name: 'Bram' }, { name: 'Odo', ac: '9' }];
  const atAc = { down: 1, across: 4 };

  expect(withPasted(rows, columnsOf(fifth), atAc, '14\t9\r\n12\t7\r\n').rows).toEqual([
    { name: 'Bram' },
    { name: 'Odo', ac: '14', maxHp: '9' },
    { ac: '12', maxHp: '7' },
  ]);
});

test('cells that bring headings land under them, in any order', () => {
  const text = 'Character\tClass\tLevel\tHP\tAC\tSpeed\nIsolde\tWizard\t3\t17\t12\t30';

  expect(withPasted([], columnsOf(fifth), { down: 0, across: 0 }, text)).toEqual({
    rows: [{ name: 'Isolde', calling: 'Wizard', level: '3', maxHp: '17', ac: '12' }],
    leftOut: ['Speed'],
  });
});

test('commas part cells too, unless they are within a name or a number', () => {
  const text = 'Name,AC,HP\n"Odo, the Elder",12,9\nWat, 14, 11';

  expect(withPasted([], columnsOf(fifth), { down: 0, across: 0 }, text).rows).toEqual([
    { name: 'Odo, the Elder', ac: '12', maxHp: '9' },
    { name: 'Wat', ac: '14', maxHp: '11' },
  ]);
  const lines = ['Odo, Jo, Cleric, 2', 'Odo, the Elder', '1,200', '1,200,000'];
  expect(lines.map(isSeveralCells)).toEqual([true, false, false, false]);
});

test.each([
  ['# The Ferry\nOdo', true],
  ['The rope is cut.\nTwo wolves wait.', true],
  ['Odo\nWat the Bold Jr.', false],
  ['Odo, Jo, Cleric, 2\nWat, Al, Thief, 2', false],
])('%j is prose: %s', (text, wanted) => {
  expect(isProse(text)).toBe(wanted);
});
