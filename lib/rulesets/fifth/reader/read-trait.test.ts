import { expect, test } from 'vitest';
import { readAction } from '.';

function read(prose, title = 'Knack', list = 'traits') {
  const { name, text, ...numbers } = readAction(title, prose, list);
  expect([name, text]).toEqual([title, prose]);
  return numbers;
}

test.each([
  ['The moss regains 5 hit points at the start of its turn.', []],
  ['Regains 5 HP at the start of each turn unless it took fire or cold damage.', ['cold', 'fire']],
  ['At the start of its turn, the moss regains 5 hit points. Fire damage stops this.', ['fire']],
  ['The moss regains 5 hit points at the start of its turn. It loves cold damage.', []],
])('regeneration in "%s"', (text, stoppedBy) => {
  expect(read(text)).toEqual({ regeneration: { hp: 5, stoppedBy } });
});

test.each([
  ['Advantage on saves against spells and magical effects.', { grants: 'magicResistance' }],
  ['The moss has advantage on attack rolls in the rain.', { cue: 'attack' }],
  ['When the moss dies, it smells of rain.', { cue: 'death' }],
  ['If damage reduces the moss to 0 hit points, flip a coin.', { cue: 'death' }],
  ['While wet, the moss has advantage on saves against magic.', { guard: { watches: ['magic'] } }],
  [
    'The moss has advantage on saving throws against magic that burns.',
    { guard: { watches: ['magic'] } },
  ],
  ['The moss deals an extra 1d6 cold damage (included in its attacks).', {}],
  ['Each ally within 10 feet regains 5 hit points at the start of its turn.', {}],
])('the trait "%s"', (text, fields) => expect(read(text)).toEqual(fields));

test('legendary resistance goes by its name, and counts its uses', () => {
  expect(read('It shrugs.', 'Legendary Resistance (2/Day)')).toEqual({
    grants: 'legendaryResistance',
    uses: { count: 2, per: 'day' },
  });
});

test('a burst on death is both a reminder and something to roll', () => {
  expect(
    read('When the moss dies, each creature by it must make a DC 9 Con save or take 2 acid.'),
  ).toEqual({
    cue: 'death',
    damage: [{ dice: '2', type: 'acid' }],
    save: { ability: 'con', dc: 9, half: false },
  });
});

test('only a trait has a cue, and only a legendary action a cost', () => {
  const text = 'The moss has advantage on attack rolls this turn.';
  expect(read(text, 'Bristle (Costs 2 Actions)', 'actions')).toEqual({});
  expect(read(text, 'Bristle (Costs 2 Actions)', 'legendaryActions')).toEqual({ cost: 2 });
});
