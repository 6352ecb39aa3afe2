import { expect, test } from 'vitest';
import { describeAction } from './describe-action';
import { readAction } from './reader';

test.each([
  ['Sulk', 'It sulks.', ''],
  ['Sulk (2/Day)', 'It sulks.', '2 uses a day · the rest is left to you'],
  [
    'Hook',
    '-1 to hit, 1d6 piercing. If the target is Small, it is grappled (escape DC 9).',
    '-1 to hit, 1d6 piercing, Grappled (escape DC 9) [you are asked: if the target is Small]',
  ],
  [
    'Sleet (Recharge 5–6)',
    'DC 15 Dex save or take 4d6 cold and fall prone, half on a success',
    'DC 15 Dex save or 4d6 cold and Prone, half damage on a success · recharges on 5–6',
  ],
  [
    'Stare (Costs 2 Actions)',
    'One creature must make a DC 11 Wis save or be stunned for 1 hour (save ends).',
    'DC 11 Wis save or Stunned for 1 hour (saves again as its turn ends); one target · costs 2 legendary actions',
  ],
  ['Riddle', 'DC 11 Int save or forget its name', 'DC 11 Int save, with its outcome left to you'],
  [
    'Spellcasting',
    'DC 13.\n1st level (2 slots): bless, gloom bolt',
    '2 spells, DC 13, slots 2, not in the spell list: gloom bolt',
  ],
  ['Legendary Resistance', 'It shrugs.', 'needs its uses in the name, such as (3/Day)'],
  [
    'Mend',
    'It regains 5 HP at the start of its turn. Fire damage stops this.',
    'regains 5 HP as its turn starts, unless it took fire damage',
  ],
])('%s: "%s"', (name, text, line) => {
  expect(describeAction(readAction(name, text)).replace('−', '-')).toBe(line);
});

test('routines are given as alternatives', () => {
  const routines = [
    {
      attacks: [
        { action: 'Bite', count: 1 },
        { action: 'Claw', count: 2 },
      ],
    },
    { attacks: [{ action: 'Dart', count: 2 }] },
  ];
  expect(describeAction({ name: 'Multiattack', text: '', routines })).toBe(
    'Bite + Claw ×2, or Dart ×2',
  );
});
