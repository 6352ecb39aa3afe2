// What each rule set makes of a creature of another kind.
import { expect, test } from 'vitest';
import { deedsOf } from '@/lib/engine/printed-figures';
import { importer as fifth } from './fifth/importer';
import { importer as oddwater } from './oddwater/importer';
import { importer as whitebox } from './whitebox/importer';

const ASP = {
  ...{ layout: 'statBlock', name: 'Asp', ac: 12, hp: 9, hitDice: '2d8', speed: '20 ft.' },
  immune: ['poison'],
  actions: [
    { name: 'Bite', text: '−1 to hit. Hit: 1 piercing damage, and it takes 2d4 more at dawn.' },
    { name: 'Coil', text: 'Melee Attack Roll: +3. Hit: The target is grappled.' },
  ],
};
const WISP = {
  ...{ layout: 'statLine', name: 'Wisp', ac: 13, hp: 9, hitDice: '2' },
  attacks: [
    { name: 'Claw', count: 2, damage: '1d4', onHit: 'chill' },
    { name: 'Touch', count: 1, onHit: 'sleep' },
    { name: 'Breath', count: 1 },
  ],
};
const GUESS = 'It gives no damage for Breath, so that is set to 1d6.';

test('a blow’s damage is its own, and not that of what follows it', () => {
  expect(deedsOf(ASP).blows).toEqual([
    { name: 'Bite', count: 1, toHit: -1, damage: '1', onHit: 'it takes 2d4 more at dawn.' },
    { name: 'Coil', count: 1, toHit: 3, onHit: 'The target is grappled.' },
  ]);
});

test('White Box keeps a stat block’s speed, defences and what its hits do', () => {
  expect(whitebox.creature(ASP).value).toMatchObject({
    move: 8,
    attacks: [
      { damage: '1d6', onHit: 'it takes 2d4 more at dawn.' },
      { damage: '', onHit: 'The target is grappled.' },
    ],
    specials: [{ name: 'Immune', text: 'poison' }],
  });
});

test('White Box tells of damage that it guesses, and of blows that it cuts', () => {
  expect(whitebox.creature(WISP).notes).toEqual([GUESS]);
  const { value, notes } = whitebox.creature({
    ...WISP,
    attacks: [{ name: 'Arm', count: 20, damage: '1' }],
  });
  expect([value.attacks[0].count, notes]).toEqual([12, ['Arm is cut from 20 a round to 12.']]);
});

test('5e rolls a stat line’s damage, and gives a touch none', () => {
  const { value, notes } = fifth.creature(WISP);
  expect(value.actions.map(({ toHit, damage }) => [toHit, damage])).toEqual([
    [4, [{ dice: '1d4', type: 'slashing' }]],
    [4, undefined],
    [4, [{ dice: '1d6', type: 'bludgeoning' }]],
  ]);
  expect(notes).toContain(GUESS);
});

test('Oddwater names all that it leaves out', () => {
  expect(oddwater.creature(WISP).notes.slice(1)).toEqual([
    GUESS,
    'Left out: Touch, what else Claw does and more than one Claw a round.',
  ]);
});
