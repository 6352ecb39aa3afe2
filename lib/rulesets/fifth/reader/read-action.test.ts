import { describe, expect, test } from 'vitest';
import { findToHit, printedAverages, readAction, withMagicalWeapons } from '.';

const AIM = 'Melee Weapon Attack: +6 to hit, reach 15 ft., one swimmer.';
const OAR = '9 (2d4 + 4) bludgeoning damage';
const oar = { dice: '2d4+4', type: 'bludgeoning' };
const cold = { dice: '3d4', type: 'cold' };

/** What is read, without the name and text, which are only kept. */
function read(prose, title = 'Oar') {
  const { name, text, ...numbers } = readAction(title, prose);
  expect([name, text]).toEqual([title, prose]);
  return numbers;
}

function onHit(words) {
  const { toHit, range, ...rest } = read(`${AIM} Hit: ${words}`);
  expect([toHit, range]).toEqual([6, 'melee']);
  return rest;
}

test.each([
  ['Ranged Spell Attack: +11 to hit.', { toHit: 11, range: 'ranged', magical: true }],
  ['Melee or Ranged Weapon Attack:+ 0 to hit.', { toHit: 0, range: 'either' }],
  ['Oar. *Weapon Attack:* −1 to hit, reach 5 ft.', { toHit: -1, range: 'melee' }],
  ['Melee Attack Roll: +3, reach 5 ft.', { toHit: 3, range: 'melee' }],
  ['The ferryman knows two spells (+5 to hit with either).', {}],
])('the attack roll in "%s"', (text, numbers) => {
  expect(read(text)).toEqual(numbers);
});

describe('a hit', () => {
  test.each([
    [`${OAR}.`, [oar]],
    ['9 (2d4\u00a0+ 4) Bludgeon\u00ading\r\ndamage', [oar]],
    ['2 cold damage, and the lamp goes out.', [{ dice: '2', type: 'cold' }]],
    [`${OAR} plus 7 (3d4) cold damage.`, [oar, cold]],
    [`${OAR} and 3d4 cold damage.`, [oar, cold]],
    [`${OAR}, plus 7 (3d4) cold damage if the swimmer is wet.`, [oar]],
    [`${OAR}. A wet swimmer takes 7 (3d4) cold damage each round.`, [oar]],
  ])('of "%s"', (words, damage) => {
    expect(onHit(words)).toEqual({ damage });
  });

  test.each([
    `${OAR} for every coin owed.`,
    '9 (Zd4) cold damage.',
    '9 (2d0) cold damage.',
    '9 (2d8) soggy damage.',
  ])('of "%s" is left to the GM', (words) => expect(onHit(words)).toEqual({}));

  test('offers each "or" as a choice, which shares a "plus" that follows', () => {
    const words = `${OAR}, or 11 (2d6 + 4) bludgeoning damage if swung with two hands, plus 7 (3d4) cold damage.`;
    expect(onHit(words)).toEqual({
      damage: [oar, cold],
      choices: [{ label: 'Two-handed', damage: [{ ...oar, dice: '2d6+4' }, cold] }],
    });
  });

  test('offers a choice of type', () => {
    expect(onHit(`${OAR} plus 7 (3d4) cold or acid damage (its choice).`)).toEqual({
      damage: [oar, cold],
      choices: [{ label: 'Acid', damage: [oar, { ...cold, type: 'acid' }] }],
    });
  });

  test('offers no choice that is unclear, or has its own bonus to hit', () => {
    const unclear = `${OAR} plus 7 (3d4) cold damage, or 14 (6d4) cold damage at night.`;
    expect(onHit(unclear)).toEqual({ damage: [oar, cold] });
    const blessed = `Melee Weapon Attack: +6 to hit (+8 to hit at night). Hit: ${OAR}, or 7 (3d4) cold damage at night.`;
    expect(read(blessed)).toEqual({ toHit: 6, range: 'melee', damage: [oar] });
  });

  test('keeps damage that depends on a save apart', () => {
    const words = `${OAR}, and the target must succeed on a DC 12 Constitution saving throw or take 7 (3d4) cold damage.`;
    expect(onHit(words)).toEqual({
      damage: [oar],
      save: { ability: 'con', dc: 12, half: false, damage: [cold] },
    });
  });

  test.each([
    ['If the target is a creature, it must make a DC 12 Wis save or take 3d4 cold.', undefined],
    [
      'If the target is wet, it must make a DC 12 Wis save or take 3d4 cold.',
      'If the target is wet',
    ],
    ['The target must make a DC 12 Wis save if it is wet or take 3d4 cold.', 'If it is wet'],
    [
      'A Small or smaller target must make a DC 12 Wis save or take 3d4 cold.',
      'If the target is Small or smaller',
    ],
  ])('asks the GM only what it must in "%s"', (words, when) => {
    expect(onHit(`${OAR}. ${words}`).save).toEqual({
      ability: 'wis',
      dc: 12,
      half: false,
      damage: [cold],
      when,
    });
  });

  test.each([
    'The ferryman must succeed on a DC 12 Wisdom saving throw or fall prone.',
    'On a critical hit, the target must succeed on a DC 12 Wisdom saving throw or weep.',
    'Each creature beside the target must succeed on a DC 12 Wisdom saving throw or weep.',
    'If the target is flung at an ally, that creature must make a DC 12 Wisdom saving throw.',
    'If the boat sinks, the ferryman must succeed on a DC 12 Wisdom saving throw or weep.',
    'It sinks. Later it must succeed on a DC 12 Wisdom saving throw or drown.',
  ])('asks for no save in "%s"', (words) => {
    expect(onHit(`${OAR}. ${words}`)).toEqual({ damage: [oar] });
  });
});

describe('an action that is a save', () => {
  const WAVE =
    'A wave breaks. Everyone within 10 ft. of the boat must make a DC 14 Strength saving throw';

  test.each([
    [', taking 7 (3d4) cold damage on a failure, or half as much otherwise.', true],
    [' against the tide, taking 7 (3d4) cold damage on a failed save.', false],
    [' or take 7 (3d4) cold damage and fall in.', false],
    [' or take 7 (3d4) cold damage. The ferryman heals by half the damage dealt.', false],
    [' or take 7 (3d4) cold damage. Those in furs take half damage.', false],
    [
      ' or take 7 (3d4) cold damage. Then all make a DC 9 Wis save. A success takes half damage.',
      false,
    ],
    ['. On a failure, a swimmer takes 7 (3d4) cold damage. The rest take half the damage.', true],
  ])('ending "%s"', (words, half) => {
    expect(read(WAVE + words)).toEqual({ damage: [cold], save: { ability: 'str', dc: 14, half } });
  });

  test.each([
    ['One creature in the boat', { aim: 'one' }],
    ['The ferryman points at a creature. It', { aim: 'one' }],
    ['Any creature that starts its turn in the boat', { aim: 'one' }],
    ['One or more creatures in the boat', {}],
    ['The boat magically rocks. Each creature in it', { magical: true }],
    ['Nonmagical ropes snap. Each creature by them', {}],
  ])('of "%s" has its aim and its magic', (who, fields) => {
    const save = { ability: 'str', dc: 14, half: false };
    expect(read(`${who} must make a DC 14 Strength save.`)).toEqual({ ...fields, save });
  });

  test('deals no damage that comes later', () => {
    expect(read(`${WAVE} or take 7 (3d4) cold damage at the end of each turn.`)).toEqual({
      save: { ability: 'str', dc: 14, half: false },
    });
  });

  test.each([
    'The ferryman rows at a creature. The ferryman must make a DC 14 Strength save or fall prone.',
    'On a full moon, each creature must make a DC 14 Strength save or take 3d4 cold damage.',
    'Each creature can make a DC 14 Strength save to hold on.',
    `Pick one of the following. ${WAVE} or take 7 (3d4) cold damage.`,
    `${WAVE} at the start of its turn or take 7 (3d4) cold damage.`,
    'All must make a DC 14 Strength or Wisdom saving throw or take 7 (3d4) cold damage.',
  ])('is left to the GM in "%s"', (text) => {
    expect(read(text)).toEqual({});
  });
});

test.each([
  ['Wave (Recharge 5–6)', { recharge: 5 }],
  ['Wave (recharge 6)', { recharge: 6 }],
  ['Wave (recharges on a 5 or 6)', { recharge: 5 }],
  ['Wave (2/day)', { uses: { count: 2, per: 'day' } }],
  ['Wave (twice per short rest)', { uses: { count: 2, per: 'rest' } }],
  ['Wave (Recharges after a Short or Long Rest)', { uses: { count: 1, per: 'rest' } }],
  ['Wave (Recharges after a Long Rest)', { uses: { count: 1, per: 'day' } }],
  ['Wave (1/Day; Costs 2 Actions)', { uses: { count: 1, per: 'day' }, cost: 2 }],
  ['Wave (1/Turn)', {}],
  ['Wave (0/Day)', {}],
  ['Wave (Recharge 4-5)', {}],
  ['Wave (Recharges at Dawn)', {}],
])('the limits of %s', (name, numbers) => {
  expect(read('It breaks.', name)).toEqual(numbers);
});

test('a trait makes attacks magical only if it always holds', () => {
  const actions = [readAction('Oar', AIM), readAction('Hail', 'He calls out.')];
  const magical = (text) =>
    withMagicalWeapons(actions, [readAction('Charm', text)]).map((action) => action.magical);
  expect(magical('The ferryman’s weapon attacks are magical.')).toEqual([true, undefined]);
  expect(magical('At night, his weapon attacks are magical.')).toEqual([undefined, undefined]);
});

test('each bonus to hit is found in the text as printed', () => {
  expect(findToHit('+4 to hit (−1 to hit), +2 to AC')).toEqual([
    { start: 0, end: 2, bonus: 4 },
    { start: 11, end: 13, bonus: -1 },
  ]);
});

test('a printed average is checked against its dice', () => {
  const found = printedAverages('7 (3d4), 8 (3d4), 27 (Sd10) and 5 (or so)');
  expect(found.map(({ agrees }) => agrees)).toEqual([true, false, false]);
});
