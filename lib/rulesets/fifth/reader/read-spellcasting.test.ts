import { expect, test } from 'vitest';
import { readAction } from '.';

const read = (lines, name = 'Spellcasting') => readAction(name, lines.join('\n')).spellcasting;
const named = (...names) => names.map((name) => ({ name }));

test('a prepared caster has its figures, slots and spells', () => {
  expect(
    read([
      'A 5th-level spellcaster, the seer casts with Wisdom (spell save DC 13, +5 to hit).',
      '* Cantrips (at will): *guidance*, *light*',
      '* 1st level (4 slots): bless†, cure',
      'wounds (on others, never herself),',
      'shield',
      '* 3rd (2): fly*',
      '* Cast before breakfast',
    ]),
  ).toEqual({
    dc: 13,
    toHit: 5,
    ability: 'wis',
    level: 5,
    slots: [4, 0, 2],
    spells: named('guidance', 'light', 'bless', 'cure wounds', 'shield', 'fly'),
  });
});

test('innate spells each count their uses, or share them without an "each"', () => {
  expect(read(['At will: light 2/day each: fly, blur 1/day: sleep, web']).spells).toEqual([
    { name: 'light', uses: 'atWill' },
    { name: 'fly', uses: 2 },
    { name: 'blur', uses: 2 },
    { name: 'sleep', uses: 1, pool: 'sleep, web' },
    { name: 'web', uses: 1, pool: 'sleep, web' },
  ]);
});

test('slots that are all of one level are counted at that level', () => {
  expect(read(['1st–3rd level (2 3rd-level slots): fly, shield']).slots).toEqual([0, 0, 2]);
});

test('spells may be named in a sentence', () => {
  expect(read(['The seer can innately cast blur.'], 'Gift (2/Day)').spells).toEqual([
    { name: 'blur', uses: 2 },
  ]);
  expect(read(['The seer can cast fly and detect evil and good at will.']).spells).toEqual([
    { name: 'fly', uses: 'atWill' },
    { name: 'detect evil and good', uses: 'atWill' },
  ]);
});

test.each([
  'While her sisters are near, she has these. 1st level (2 slots): bless',
  'The seer can cast any spell she has heard.',
  'The seer once studied magic.',
])('"%s" is left to the GM', (text) => expect(read([text])).toBeUndefined());
