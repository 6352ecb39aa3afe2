import { describe, expect, test } from 'vitest';
import { readRewardLine } from '@/components/ledger/typed-reward';
import { draftOf } from '@/components/rulesets/oddwater/challenges/editor/draft';
import { readChallengeLine } from '@/components/rulesets/oddwater/challenges/editor/typed-challenge';
import { usualCoin } from '@/lib/engine/ledger/coins';
import { readCheckLine } from '@/lib/prep/typed/check-line';
import { EXAMPLES } from '@/lib/prep/typed/examples';
import { readNpcLine } from '@/lib/prep/typed/npc-line';
import { readSceneLine } from '@/lib/prep/typed/scene-line';
import { RULE_SETS } from '@/lib/rulesets/registry';
import { readRosterLine } from '../fights/typed-roster';

const rulesOf = (id) => RULE_SETS.find((rules) => rules.id === id);
const creatures = ['Goblin', 'Goblin Boss', 'Wolf', 'Bear, Cave'].map((name, at) => ({
  id: `c${at}`,
  name,
  type: 'beast',
  rankValue: 1,
}));

test.each([
  'Dr. Voll',
  'St. Anne’s well',
  'Ft. Greaves',
  '1. The gate',
  'Act 2: The Return',
  'Aldric, Duke of Marrow',
  'Grix, the Unwashed',
  'Jean-Luc Marrow, Jr.',
  'Goblins',
  'A goblin ambush',
  'Three Sisters',
  'Room 4: 12',
])('“%s” is a plain name for anything', (name) => {
  const rules = rulesOf('fifth');
  expect(readSceneLine(name)).toBeUndefined();
  expect(readNpcLine(name)).toBeUndefined();
  expect(readRosterLine(name, creatures)).toBeUndefined();
  expect(readCheckLine(name, rules)).toBeUndefined();
  expect(readRewardLine(name, rules)).toBeUndefined();
});

test.each([
  [EXAMPLES.scene, 'The dry mill race', 'Something below turns the wheel.'],
  ['St. Anne’s well. A rope goes down, not up', 'St. Anne’s well', 'A rope goes down, not up'],
  ['The belfry: the bell is gone', 'The belfry', 'the bell is gone'],
])('the scene “%s”', (text, name, note) => {
  expect(readSceneLine(text)).toEqual({ name, note });
});

test.each([
  [
    EXAMPLES.npc,
    { name: 'Hob Garrow', role: 'miller', manner: 'wary', wants: 'the wheel stopped' },
  ],
  [
    'Dr. Voll, surgeon, brisk, wants gold, and a horse',
    { name: 'Dr. Voll', role: 'surgeon', manner: 'brisk', wants: 'gold, and a horse' },
  ],
  [
    'Edda - innkeeper; has the key; grievance: the tithe',
    { name: 'Edda', role: 'innkeeper', has: 'the key', grievance: 'the tithe' },
  ],
])('the NPC “%s”', (text, npc) => {
  expect(readNpcLine(text)).toEqual(npc);
});

test.each([
  [EXAMPLES.fight('goblin'), 'Ambush at the ford', ['PCs + 1 c0']],
  ['6 gobins', 'Goblins', ['6 c0']],
  ['PCs - 1 wolves and a goblin boss', 'Wolves and Goblin Boss', ['PCs - 1 c2', '1 c1']],
  ['The den: 2 bears, cave', 'The den', ['2 c3']],
])('the fight “%s”', (text, name, lines) => {
  const read = readRosterLine(text, creatures);
  expect(read.name).toBe(name);
  expect(read.roster.map(({ count, creatureId }) => `${count} ${creatureId}`)).toEqual(lines);
});

describe.each(RULE_SETS)('under $id', (rules) => {
  const gold = usualCoin(rules.coins).worth;

  test.each([
    [EXAMPLES.reward, 'The miller’s savings', 40, 0, [['Silver whistle', 1]]],
    ['The fare box: 40 gold, 30 XP and 2 bells', 'The fare box', 40, 30, [['Bell', 2]]],
    ['Bounty: 1,100 gp and silver horn.', 'Bounty', 1100, 0, [['Silver horn', 1]]],
    ['The idol: a ruby worth 50 gp', 'The idol', 0, 0, [['Ruby worth 50 gp', 1]]],
    ['40 gold', 'Reward', 40, 0, []],
  ])('the reward “%s”', (text, name, coin, xp, items) => {
    expect(readRewardLine(text, rules)).toMatchObject({
      name,
      prize: { coin: coin * gold, xp, items: items.map(([name, count]) => ({ name, count })) },
    });
  });

  test('coin for each hero', () => {
    const { prize } = readRewardLine('Wages: 10 gp each', rules);
    expect(prize).toMatchObject({ coin: 10 * gold, coinEach: true, items: [] });
  });

  test('the example of a check', () => {
    expect(readCheckLine(EXAMPLES.check, rules).check).toMatchObject({
      name: 'Slick paddles',
      attempt: { dc: 12 },
      damage: '1d6',
    });
  });
});

test.each([
  [
    'Gas: dc 13 Con save or take 2d6 poison',
    { save: { using: 'Con', dc: 13 }, damage: '2d6 poison' },
  ],
  ['Ledge: Athletics DC 10, or lost for 1d4 hours', { damage: '', failure: 'Lost for 1d4 hours' }],
])('the check “%s”', (text, check) => {
  expect(readCheckLine(text, rulesOf('fifth')).check).toMatchObject(check);
});

test('the example of a check with no DC', () => {
  expect(readCheckLine(EXAMPLES.chance, rulesOf('whitebox')).check).toMatchObject({
    name: 'Loose flagstone',
    springs: { in6: 2 },
    save: { using: rulesOf('whitebox').saves[0] },
    damage: '1d6',
  });
});

test.each([
  ['The plank: Agility DC 12, for 10 XP', 'Agility', { xp: 10 }, ''],
  ['The plank: sea legs DC 12 for 10 XP and 5 gold', 'Sea legs', { xp: 10, gold: 5 }, ''],
  ['The plank: Agility DC 12, or fall for 1d6', 'Agility', { xp: 0, items: [] }, '1d6'],
])('the challenge “%s”', (text, skill, prize, injury) => {
  expect(
    readChallengeLine(text, { ...draftOf(), form: 'check' }, rulesOf('oddwater')),
  ).toMatchObject({
    name: 'The plank',
    draft: { approaches: [{ skill, dc: 12 }], prize, failure: { injury } },
  });
});
