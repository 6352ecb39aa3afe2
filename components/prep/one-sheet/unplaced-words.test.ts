import { describe, expect, test } from 'vitest';
import { readRewardLine } from '@/components/ledger/typed-reward';
import { bodyOf, draftOf } from '@/components/rulesets/oddwater/challenges/editor/draft';
import { readChallengeLine } from '@/components/rulesets/oddwater/challenges/editor/typed-challenge';
import { readCheckLine } from '@/lib/prep/typed/check-line';
import { EXAMPLES } from '@/lib/prep/typed/examples';
import { challengeSchema } from '@/lib/rulesets/oddwater/challenges/challenge';
import { RULE_SETS } from '@/lib/rulesets/registry';
import { readRosterLine } from '../fights/typed-roster';

const [fifth, whitebox, oddwater] = ['fifth', 'whitebox', 'oddwater'].map((id) =>
  RULE_SETS.find((rules) => rules.id === id),
);
const creatures = ['Guard', 'Brambling', 'Bear, Cave'].map((name) => ({
  id: name.split(',')[0],
  name,
  type: 'beast',
  rankValue: 1,
}));
const challengeOf = (text) => readChallengeLine(text, { ...draftOf(), form: 'check' }, oddwater);
const left = ({ unplaced }) => unplaced.map(({ words }) => words);

test.each([
  ['Wages: 10 gold each', { coin: 1000, coinEach: true }, []],
  ['Fee: 100gp per hero', { coin: 10_000, coinEach: true }, []],
  ['Purse: 18 gp 5 sp', { coin: 1850 }, []],
  ['Box: 3 gold rings', { coin: 0, items: [{ name: 'Gold ring', count: 3 }] }, []],
  ['Box: 2 potions or rope', { coin: 0 }, ['2 potions or rope']],
  ['2d6 gp', { coin: 0 }, ['2d6 gp']],
  ['Fee: about 50 gp', { coin: 0 }, ['about 50 gp']],
  ['Fee: 50 gp if they hurry', { coin: 5000 }, ['if they hurry']],
  ['Pay: 10 gp each and 100 gp', { coin: 1000, coinEach: true }, ['100 gp']],
  [
    '100 gp, 10 gp each, 300 XP and 50 XP each',
    { coin: 10_000, xp: 300, xpMode: 'split' },
    ['10 gp each', '50 XP each'],
  ],
])('the reward “%s”', (text, prize, words) => {
  const read = readRewardLine(text, fifth);
  expect(read.prize).toMatchObject({ items: [], ...prize });
  expect(left(read)).toEqual(words);
});

test.each(['1 reputation', '5 sp'])('“%s” is no item, and no gold, in Oddwater', (words) => {
  expect(readRewardLine(words, oddwater)).toMatchObject({
    prize: { coin: 0, items: [] },
    unplaced: [{ words }],
  });
});

test.each([
  [
    'Talk: Persuasion DC 15, on a success the guard leaves, on a failure he calls for help',
    { success: 'The guard leaves', failure: 'He calls for help' },
    [],
  ],
  [
    'Spot the wire: Perception DC 14 or Investigation DC 12, or the alarm rings',
    { attempt: { using: 'Perception', dc: 14 }, failure: 'The alarm rings' },
    ['Investigation DC 12'],
  ],
  [
    'Climb: DC 12 Athletics or Acrobatics, or fall 20 feet',
    { attempt: { using: 'Athletics', dc: 12 }, failure: 'Fall 20 feet' },
    ['Acrobatics'],
  ],
  [
    'Climb: Athletics or Acrobatics DC 12',
    { attempt: { using: 'Athletics', dc: 12 } },
    ['Acrobatics DC 12'],
  ],
  [
    "Lock: DC 15 thieves' tools, or the pick snaps",
    { attempt: { using: "Thieves' tools", dc: 15 }, failure: 'The pick snaps' },
    [],
  ],
  ['Lie: Insight DC 14: she is lying', { success: 'She is lying' }, []],
  [
    'Ice: Acrobatics DC 10 or 1d6 and prone',
    { damage: '1d6', condition: 'Prone', failure: '' },
    [],
  ],
  ['Wire: DC 14 Perception to spot, DC 12 Stealth', { success: 'Spot' }, ['DC 12 Stealth']],
  [EXAMPLES.check, { damage: '1d6', failure: 'fall' }, []],
  [
    'Jet: DC 14 Dex save, 3d6 fire damage on a failure, half on a success',
    { save: { using: 'Dex', dc: 14 }, damage: '3d6 fire', halfOnSuccess: true },
    [],
  ],
  [
    'Pit: passive 15, Wisdom (Perception) DC 12, or Dex save DC 13 or take 2d6 and fall prone',
    {
      passive: 15,
      attempt: { using: 'Perception', dc: 12 },
      save: { dc: 13 },
      damage: '2d6',
      condition: 'Prone',
    },
    [],
  ],
  [
    'Gas: Con save DC 13 or be poisoned for 1 hour',
    { condition: 'Poisoned', ends: 'After 1 hour' },
    [],
  ],
  ['Gate: Athletics DC 15 to lift it, 20 XP', { success: 'Lift it' }, ['20 XP']],
  [
    'Scale the wall Athletics DC 12',
    { name: 'Scale the wall', attempt: { using: 'Athletics' } },
    [],
  ],
])('the check “%s”', (text, check, words) => {
  const read = readCheckLine(text, fifth);
  expect(read.check).toMatchObject(check);
  expect(left(read)).toEqual(words);
});

test.each([
  [EXAMPLES.chance, []],
  ['Pit: found on 1 in 6, springs on 2 in 6, save at +2 or take 1d6', []],
  ['Pit: 10 feet deep, springs on 2 in 6, save or take 1d6', ['10 feet deep']],
])('the chance “%s”', (text, words) => {
  expect(left(readCheckLine(text, whitebox))).toEqual(words);
});

test.each([
  ['Gate: Might DC 14, 20 XP', { prize: { xp: 20 } }, []],
  [
    'Locked gate: Might DC 14, 15 gold and 20 XP, fail 2 damage',
    { prize: { gold: 15, xp: 20 }, failure: { injury: '2', text: '' } },
    [],
  ],
  [
    'Wall: Agility DC 12 or Might DC 15, for 10 XP',
    {
      approaches: [
        { skill: 'Agility', dc: 12 },
        { skill: 'Might', dc: 15 },
      ],
      prize: { xp: 10 },
      failure: { text: '' },
    },
    [],
  ],
  ['Talk past the guard DC 13', { approaches: [{ skill: 'Talk past the guard', dc: 13 }] }, []],
  ['Plank: Agility DC 12, or fall for 1d6', { failure: { injury: '1d6', text: 'fall' } }, []],
  [
    'Plea: Charm DC 12, for 5 XP and 1 reputation',
    { prize: { xp: 5, reputation: 1, items: [] } },
    [],
  ],
  ['Gate: Might DC 14, only at night', { prize: { items: [] } }, ['only at night']],
])('the challenge “%s”', (text, draft, words) => {
  const read = challengeOf(text);
  expect(challengeSchema.parse(bodyOf(read.draft))).toMatchObject(draft);
  expect(left(read)).toEqual(words);
});

test.each([
  ['Hall: 3 guards and a bog horror', ['3 Guard'], ['a bog horror']],
  ['Hall: 2 bramblings, Advanced', ['2 Brambling'], ['Advanced']],
  ['Hall: 2 bog horrors', [], ['2 bog horrors']],
  ['Hall: guards and 2 bears, cave', ['2 Bear'], ['guards']],
  ['Hall: 900 guards', [], ['900 guards']],
])('the fight “%s”', (text, lines, words) => {
  const read = readRosterLine(text, creatures);
  expect(read.name).toBe('Hall');
  expect(read.roster.map(({ count, creatureId }) => `${count} ${creatureId}`)).toEqual(lines);
  expect(left(read)).toEqual(words);
});

describe('whatever the order of its clauses, a line loses no number or word unreported', () => {
  // Each clause, with what must then be found in a field or in the report.
  const CLAUSES = [
    ['Stealth DC 17', '17', 'stealth'],
    ['DC 19 Dex save', '19', 'dex'],
    ['springs on 4 in 6', '4'],
    ['on a success the warden leaves', 'warden', 'leaves'],
    ['on a failure bells ring', 'bells', 'ring'],
    ['tumble for 3d8', 'tumble', '3d8'],
    ['take 5d10 spike damage', '5d10', 'spike'],
    ['23 gold', '23'],
    ['31 XP each', '31'],
    ['2d12 gp', '2d12'],
    ['7 guards', '7', 'guard'],
    ['a bog horror', 'bog', 'horror'],
    ['only at night', 'only', 'night'],
  ];
  const pairs = CLAUSES.flatMap((one) =>
    CLAUSES.filter((other) => other !== one).map((other) => [one, other]),
  );
  const valuesOf = (value) =>
    value && typeof value === 'object'
      ? Object.entries(value).flatMap(([key, inner]) => (key === 'id' ? [] : valuesOf(inner)))
      : [value];

  test.each([
    ['reward', '', (text) => readRewardLine(text, oddwater)],
    ['fight', '', (text) => readRosterLine(text, creatures)],
    ['check', 'Arcana DC 11, ', (text) => readCheckLine(text, fifth)],
    ['chance', 'found on 1 in 6, ', (text) => readCheckLine(text, whitebox)],
    ['challenge', 'Might DC 11, ', challengeOf],
  ])('a %s', (kind, lead, read) => {
    const lost = [];
    let linesRead = 0;
    for (const [[first, ...some], [second, ...more]] of pairs) {
      for (const joint of [', ', ' or ', ' and ', '; ']) {
        const text = `Hall: ${lead}${first}${joint}${second}`;
        const line = read(text);
        // A line that is not read stays whole, as the name.
        if (!line) continue;
        linesRead++;
        const held = valuesOf(line).join(' ').toLowerCase();
        // White Box has its own words for skills and saves.
        const wanted = [...some, ...more].filter(
          (word) => kind !== 'chance' || !/stealth|dex/.test(word),
        );
        lost.push(
          ...wanted.filter((word) => !held.includes(word)).map((word) => `${word}: ${text}`),
        );
      }
    }
    expect(lost).toEqual([]);
    expect(linesRead).toBeGreaterThan(100);
  });
});
