import { expect, test } from 'vitest';
import { fifthPanels } from '@/components/rulesets/fifth/panels';
import { oddwaterPanels } from '@/components/rulesets/oddwater/panels';
import { whiteboxPanels } from '@/components/rulesets/whitebox/panels';
import { columnsOf, readRow, usualCells } from './hero-row';
import { withPasted } from './pasted-cells';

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
  [{ xp: '-5' }, { problem: expect.stringContaining('not negative') }],
  [{ coin: 'lots' }, { problem: expect.stringContaining('Write coin like') }],
])('a row with %j is refused', (cells, fault) => {
  expect(readRow(fifth, { ...BRAM, ...cells })).toEqual(fault);
});

test('a White Box calling fills the blanks, and AC is read on the campaign’s scale', () => {
  const descending = gridOf(whiteboxPanels, { convertAc: (ac) => 19 - ac });
  const row = { name: 'Odo', calling: 'Cleric', level: '2' };

  expect(usualCells(descending, row)).toMatchObject({ maxHp: 9, ac: 5, save: 14, xp: 1500 });
  expect(readRow(descending, { ...row, ac: '2' }).value.hero.sheet).toMatchObject({ ac: 17 });
});

test('an Oddwater hero needs base HP and AC, and has no coin of their own', () => {
  const oddwater = gridOf(oddwaterPanels);

  expect(readRow(oddwater, { name: 'Pell', baseHp: '12', baseAc: '13' }).problem).toBeUndefined();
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
