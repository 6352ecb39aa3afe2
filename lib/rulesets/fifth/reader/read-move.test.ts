import { expect, test } from 'vitest';
import { readAction } from '.';

const cold = [{ dice: '1d6', type: 'cold' }];

function read(prose) {
  const { name, text, ...numbers } = readAction('Tide', prose);
  expect([name, text]).toEqual(['Tide', prose]);
  return numbers;
}

test.each([
  ['Each creature in the water takes 1d6 cold damage.', { aim: 'several', damage: cold }],
  ['A creature that touches the eel takes 3 (1d6) cold damage.', { aim: 'one', damage: cold }],
  [
    'The tide turns. Each creature on the sand takes 1d6 cold damage and is knocked prone.',
    { aim: 'several', damage: cold, effect: { name: 'Prone' } },
  ],
  ['The eel regains 2d8 hit points.', { aim: 'self', heal: '2d8' }],
  [
    'One ally in reach magically regains 11 (2d8 + 2) HP.',
    { aim: 'one', heal: '2d8+2', magical: true },
  ],
  ['Each ally in the boat gains 5 temp HP.', { aim: 'several', tempHp: '5' }],
  [
    'The eel gains a +3 bonus to AC for 1 minute.',
    { aim: 'self', effect: { name: 'Tide', ac: 3, lasts: { rounds: 10 } } },
  ],
  [
    'The eel turns invisible until it attacks.',
    { aim: 'self', effect: { name: 'Invisible', endsOn: ['attacking'] } },
  ],
])('"%s" needs no roll to land', (text, fields) => expect(read(text)).toEqual(fields));

test.each([
  'Each creature in the water takes 1d6 cold damage for every coin it carries.',
  'Each creature in the water takes 1d6 cold damage. A DC 12 check avoids it.',
  'The eel takes 1d6 cold damage.',
  'The eel licks an ally. It regains 2d8 hit points.',
  'The eel regains 2d8 hit points if it is under water.',
  'If it has fed, the eel regains 2d8 hit points.',
  'The eel gains a +3 bonus to AC against one arrow.',
])('"%s" is left to the GM', (text) => expect(read(text)).toEqual({}));

test('named effects to choose from are each read, and share the limit', () => {
  const text = [
    'The eel spits one of these at random:',
    '1. **Cold Brine.** Each creature in a line must make a DC 12 Dex save or take 1d6 cold damage.',
    '2. **Ink.** The water goes dark.',
  ].join('\n');
  expect(readAction('Spit (Recharge 6)', text)).toMatchObject({
    recharge: 6,
    options: [
      { name: 'Cold Brine', damage: cold, save: { ability: 'dex', dc: 12, half: false } },
      { name: 'Ink', text: 'The water goes dark.' },
    ],
  });
  expect(read(text).save).toBeUndefined();
});
