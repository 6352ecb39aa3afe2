import { describe, expect, test } from 'vitest';
import { expectSurvivesDamage } from '../../testing';
import { namesOf, read, WARDEN, WARDEN_SCORES, WARDEN_TEXT, wrapped } from '../testing';

const withScores = (scores) => WARDEN_TEXT.replace(WARDEN_SCORES, scores);
const NAMES = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'];
const SCORES = ['16 (+3)', '8 (-1)', '14 (+2)', '10 (+0)', '13 (+1)', '7 (–2)'];

describe('one stat block, however it was pasted', () => {
  test.each([
    ['as it is', WARDEN_TEXT],
    ['with a blank line after each', WARDEN_TEXT.replace(/\n/g, '\n\n')],
    ['wrapped and double spaced', wrapped(WARDEN_TEXT, 45).replace(/\n/g, '\n\n')],
    ['with no line ends', WARDEN_TEXT.replace(/\n/g, ' ')],
    ['with words broken', WARDEN_TEXT.replace('advan', 'advan-\n').replace('15-', '15-\n')],
    [
      'with soft hyphens and ligatures',
      WARDEN_TEXT.replace(/fi/g, 'ﬁ').replace('Chal', 'Chal\u00ad'),
    ],
    [
      'with values under labels',
      WARDEN_TEXT.replace(
        /^(Armor Class|Hit Points|Speed|Saving Throws|Skills|Senses|Challenge) /gm,
        '$1\n',
      ),
    ],
    ['with names over scores', withScores([...NAMES, ...SCORES].join('\n'))],
    [
      'with scores in a column',
      withScores(NAMES.map((name, at) => `${name}\n${SCORES[at].replace(' ', '\n')}`).join('\n')),
    ],
    [
      'with scores in one row',
      withScores(NAMES.map((name, at) => `${name} ${SCORES[at]}`).join(' ')),
    ],
    [
      'with scores in two rows',
      withScores('STR DEX CON\n16 8 14\n+3 -1 +2\nINT WIS CHA\n10 13 7\n0 +1 -2'),
    ],
    [
      'with small capitals',
      WARDEN_TEXT.replace('Actions', 'A CTIONS').replace('Kiln Warden', 'KILN WARDEN'),
    ],
  ])('%s', (_, text) => {
    expect(read(text)).toMatchObject({ creatures: [WARDEN], warnings: [], left: [] });
  });

  test('wrapped at any width', () => {
    for (let width = 30; width <= 90; width += 1) {
      expect(read(wrapped(WARDEN_TEXT, width)).creatures, `at ${width}`).toEqual([WARDEN]);
    }
  });

  test.each(['toUpperCase', 'toLowerCase'])('%s', (change) => {
    const { creature } = read(wrapped(WARDEN_TEXT, 50)[change]());
    expect(JSON.stringify(creature).toLowerCase()).toBe(
      JSON.stringify(read(WARDEN_TEXT).creature).toLowerCase(),
    );
    expect(creature.name).toBe('Kiln Warden');
  });

  test.each(['1/4', '0.25', '¼'])('CR %s', (cr) => {
    expect(read(WARDEN_TEXT.replace('4 (1,100', `${cr} (50`)).creature).toMatchObject({
      cr: 0.25,
      xp: 50,
    });
  });
});

const MOTH = `Lamp Moth
Small Fey, Neutral
AC 13 Initiative +3 (13)
HP 14 (4d6)
Speed 10 ft., Fly 40 ft.
MOD SAVE MOD SAVE MOD SAVE
S tr 6 −2 2 Dex 16 +3 +5 Con 10 +0 +0
Int 8 −1 −1 Wis 12 +1 +1 Cha 14 +2 +2
Immunities Radiant; Blinded,
Charmed
Gear Wick
CR 1 (XP 200, or 450 in lair; PB +2)
Traits
Legendary Resistance (1/Day, or 2/Day in
Lair). It shrugs.
Actions
Dust. Constitution Saving Throw: DC 12, one creature.
Failure: 7 (2d6) Radiant damage.
14 | Things of the Attic
Success: Half damage.
Spellcasting. It casts these (spell save DC 12):
At Will: Light, Minor
Illusion
1/Day Each: Sleep
Bonus Actions
Flit. It moves.
Legendary Actions
Legendary Action Uses: 2 (3 in Lair). It acts after a turn.
Circle. It flies.
Mythic Actions
Blaze. It burns.
Lair Actions
On initiative count 20 (losing ties), one of these happens:
• The lamp gutters.
• The lamp flares.
`;

test('the 2024 layout, with every kind of action', () => {
  const { creature, warnings } = read(MOTH);
  expect(creature).toMatchObject({
    ac: 13,
    cr: 1,
    xp: 200,
    immune: ['radiant'],
    conditionImmunities: ['blinded', 'charmed'],
    legendaryCount: 2,
    bonusActions: [{ name: 'Flit', text: 'It moves.' }],
    lairActions: [{ text: 'The lamp gutters.' }, { text: 'The lamp flares.' }],
  });
  expect(creature.saves).toEqual({ dex: 5 });
  expect(namesOf(creature.traits)).toEqual([
    'Legendary Resistance (1/Day, or 2/Day in Lair)',
    'Gear',
  ]);
  expect(namesOf(creature.legendaryActions)).toEqual(['Circle', 'Blaze (Mythic)']);
  expect(creature.actions.map(({ text }) => text)).toEqual([
    'Constitution Saving Throw: DC 12, one creature. Failure: 7 (2d6) Radiant damage. Success: Half damage.',
    'It casts these (spell save DC 12):\nAt Will: Light, Minor Illusion\n1/Day Each: Sleep',
  ]);
  expect(warnings.map(({ line }) => line)).toEqual([19, 31]);
});

test('several in one paste, where a wrapped line is only a label’s words', () => {
  const first = `${WARDEN_TEXT}Mend. The warden regains 5\nhit points.\nWardens stand by old kilns.\n`;
  const [warden, moth] = read(first + MOTH).creatures;
  expect(warden.actions.at(-1)).toEqual({ name: 'Mend', text: 'The warden regains 5 hit points.' });
  expect(warden.description).toBe('Wardens stand by old kilns.');
  expect(moth).toMatchObject({ name: 'Lamp Moth', hp: 14 });
});

test('the breaths of one action stay together', () => {
  const breaths =
    'Breath Weapons (Recharge 6). It uses one of the following.\nAsh Breath. Ash.\nHot Breath. Heat.';
  expect(read(WARDEN_TEXT + breaths).creature.actions.at(-1).text).toBe(
    'It uses one of the following.\nAsh Breath. Ash.\nHot Breath. Heat.',
  );
});

describe('what is doubtful is reported, with its line', () => {
  test.each([
    ['4 (1,100 XP)', '4-Jan', 14, /became a date/],
    ['16 (+3)', '18 (+3)', 6, /STR 18 does not give/],
    [' 7 (−2)', '', 6, /6 names have 5 scores/],
    ['15 (fired clay)', '11 + the spell’s level', 3, /only 11 was taken/],
    ['Athletics +5,', 'Athletics +5, pottery,', 9, /“pottery” was left out/],
    ['Kiln Warden\n', '', 1, /called Unnamed creature/],
    ['Armor Class 15 (fired clay)\n', '', 1, /no Armor Class/],
    ['15 (fired clay)', '15, touch 9, flat-footed 15', 1, /another edition/],
  ])('%s as %s', (from, to, line, message) => {
    expect(read(WARDEN_TEXT.replace(from, to)).warnings).toMatchObject([
      { line, message: expect.stringMatching(message) },
    ]);
  });

  test.each(['Hit Po', 'STR DEX', 'Senses dark', 'frozen.', 'Actions', 'reach 10 ft.', '(4d6)'])(
    'cut after %s',
    (end) => {
      const { messages } = read(WARDEN_TEXT.slice(0, WARDEN_TEXT.indexOf(end) + end.length));
      expect(messages).toEqual([expect.stringMatching(/cut short/)]);
    },
  );
});

test('damage', async () => {
  await expectSurvivesDamage(WARDEN_TEXT + MOTH);
});

test('of two sizes the first is taken, and that is said', () => {
  const { creature, messages } = read(WARDEN_TEXT.replace('Large', 'Medium or Small'));
  expect(creature.size).toBe('Medium');
  expect(messages).toEqual(['Its size, “Medium or Small”, was taken as Medium.']);
});
