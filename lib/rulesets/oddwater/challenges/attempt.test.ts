import { describe, expect, test } from 'vitest';
import { company } from '../testing';

const prize = { gold: 100, xp: 100, items: [{ name: 'Torch', count: 2 }] };
const climb = (approach = {}, rest = {}) => ({
  form: 'check',
  approaches: [{ id: 'climb', skill: 'Might', dc: 12, ...approach }],
  prize,
  ...rest,
});
const go = (details = {}) => ({ type: 'attempt', challengeId: 'gate', ...details });
const takings = (table) => [table.gold, table.xp('Maud'), table.stock('Torch')];

function verdict(body, details, table = company()) {
  table.challenge(body).command(go(details));
  return table.lastReceipt.name.replace('The gate: ', '');
}

describe('a challenge', () => {
  test('is d20, the base and every eligible modifier, and need only reach the DC', () => {
    const modifiers = [
      { amount: 2, when: { kind: 'item', name: 'Rope' } },
      { amount: 1, when: { kind: 'hero', name: 'Finch' } },
      { amount: 5, when: { kind: 'story', name: 'They found the steps' } },
    ];
    const table = company().give({ items: [{ name: 'Rope', count: 1 }] });
    expect(verdict(climb({ base: 1 }, { modifiers }), { roll: 7 }, table)).toBe('failure');
    expect(verdict(climb({ base: 1 }, { modifiers }), {}, table.rolling(8))).toBe('success');
    expect(table.lastReceipt.working[0]).toBe(
      'Might: d20 (8) +1 base +2 Rope +1 Finch present = 12 vs DC 12',
    );
  });

  test('is decided by neither a natural 1 nor a natural 20', () => {
    expect(verdict(climb({ base: 11 }), { roll: 1 })).toBe('success');
    expect(verdict(climb({ dc: 21 }), { roll: 20 })).toBe('failure');
  });

  test("owes nothing to the hero's numbers: its skill only names the approach", () => {
    const table = company().hero('Ada', { level: 12, baseAttack: 9 });
    expect(verdict(climb(), { roll: 11, heroId: table.id('Ada') }, table)).toBe('failure');
  });

  test("can take its DC from the house's difficulties, or the GM's in their place", () => {
    expect(verdict(climb({ dc: 'hard' }), { roll: 14 })).toBe('failure');
    expect(
      verdict(climb({ dc: 'hard' }), { roll: 14 }, company().figures({ 'dcs.hard': 14 })),
    ).toBe('success');
  });

  test('refuses a face that the die lacks, and an approach left unchosen', () => {
    const approaches = [...climb().approaches, { id: 'talk', skill: 'Charm', dc: 5 }];
    const table = company().challenge(climb({}, { approaches }));
    expect(table.refuses(go({ roll: 5 }))).toBe('Choose an approach.');
    expect(table.refuses(go({ approachId: 'talk', roll: 21 }))).toMatch(/from 1 to 20/);
  });

  test('is resolved by success, and pays once', () => {
    const table = company().challenge(climb());
    table.command(go({ roll: 12 }));
    expect(table.refuses(go({ roll: 12 }))).toMatch(/resolved already/);
    expect(takings(table)).toEqual([100, 100, 2]);
  });

  test('is resolved by a failure only if it says so', () => {
    const table = company().challenge(climb());
    table.command(go({ roll: 2 }));
    table.challenge(climb({}, { failure: { resolves: true } })).command(go({ roll: 2 }));
    expect(table.refuses(go({ roll: 19 }))).toMatch(/resolved already/);
  });

  test('that success leaves open can be passed again, and still pays once', () => {
    const table = company().challenge(climb({}, { success: { resolves: false } }));
    table.command(go({ roll: 12 }));
    table.command(go({ roll: 12 }));
    expect(takings(table)).toEqual([100, 100, 2]);
  });

  test('that is left rolls nothing and resolves nothing', () => {
    const table = company().challenge(climb());
    const { state } = table;
    table.command({ type: 'leave', challengeId: 'gate' });
    expect(table.state).toBe(state);
    expect(table.refuses(go({ roll: 12 }))).toBeNull();
  });

  test('can give Reputation, an Attack buff and something unlocked, all unscaled', () => {
    const gains = { reputation: 2, attackBuff: 1, unlocks: 'The ferry' };
    const table = company().challenge(climb({ riskPercent: 50 }, { prize: gains, tier: 'master' }));
    table.command(go({ roll: 20 }));
    expect(table.balance('purse', 'Reputation')).toBe(2);
    expect(table.company).toMatchObject({ attackBuff: 1, unlocked: ['The ferry'] });
  });
});

describe('requirements', () => {
  const rope = { kind: 'item', name: 'Rope' };
  const finch = { kind: 'hero', name: 'finch' };
  const refusal = (requirements, details = {}) =>
    company()
      .challenge(climb({}, { requirements }))
      .refuses(go({ roll: 12, ...details }));

  test('must all hold', () => {
    expect(refusal([{ of: [finch] }, { of: [rope] }])).toBe('The gate requires Rope.');
  });

  test('may list alternatives, judged by the rule written for them', () => {
    expect(refusal([{ rule: 'any', of: [rope, finch] }])).toBeNull();
    expect(refusal([{ rule: 'all', of: [rope, finch] }])).toBe(
      'The gate requires Rope and finch present.',
    );
    expect(refusal([{ rule: 'none', of: [rope] }])).toBeNull();
    expect(refusal([{ rule: 'none', of: [rope, finch] }])).toMatch(/neither Rope nor/);
  });

  test.each([
    [
      { kind: 'gold', count: 60 },
      { kind: 'gold', count: 61 },
    ],
    [
      { kind: 'level', count: 3 },
      { kind: 'level', count: 4 },
    ],
    [
      { kind: 'reputation', count: 1 },
      { kind: 'reputation', count: 2 },
    ],
    [
      { kind: 'hero', name: 'Mage' },
      { kind: 'hero', name: 'Maud' },
    ],
    [
      { kind: 'spell', name: 'Ember Lash' },
      { kind: 'spell', name: 'Rime Bolt' },
    ],
    [
      { kind: 'unlocked', name: 'the ferry' },
      { kind: 'unlocked', name: 'The mill' },
    ],
    [
      { kind: 'story', name: 'Paid' },
      { kind: 'story', name: 'Asked' },
    ],
  ])('%j holds, and %j does not', (met, unmet) => {
    const table = company()
      .hero('Ada', { level: 3, baseMana: 2, calling: 'Mage' })
      .give({ coin: 100 });
    table.command({ type: 'learnSpell', spellId: 'ember-lash' });
    table.command({ type: 'keepBooks', account: 'Reputation', amount: 1 });
    table.command({ type: 'unlock', name: 'The ferry' });
    table.damage('Maud', 99);
    const tryWith = (test) =>
      table
        .challenge(climb({ requirements: [{ of: [test] }] }))
        .refuses(go({ roll: 2, granted: ['Paid'] }));
    expect(tryWith(met)).toBeNull();
    expect(tryWith(unmet)).toMatch(/requires/);
  });

  test('can be overruled by the GM', () => {
    expect(refusal([{ of: [rope] }], { overrule: true })).toBeNull();
  });
});

describe('risk and a natural 20', () => {
  test('raise the gold and XP of a successful check, and never its items', () => {
    const table = company().challenge(climb({ riskPercent: 50 }));
    table.command(go({ roll: 20, tier: 'expert' }));
    expect(takings(table)).toEqual([462, 462, 2]);
  });

  test('grant nothing on a failed challenge, whose harm still happens', () => {
    const table = company().challenge(
      climb({ dc: 25, riskPercent: 50 }, { failure: { injury: '4' } }),
    );
    table.command(go({ roll: 20 }));
    expect([...takings(table), table.hp('Maud')]).toEqual([0, 0, 0, 16]);
  });

  test('never apply to a puzzle or a hazard, even one that was a risky check before', () => {
    const risky = climb({ riskPercent: 50 });
    const puzzle = company().challenge({ ...risky, form: 'puzzle', answers: ['echo'] });
    puzzle.command(go({ answer: 'echo', roll: 20 }));
    const hazard = company().challenge({ ...risky, form: 'hazard', chance: 10 });
    hazard.command(go({ roll: 20 }));
    expect([takings(puzzle), takings(hazard)]).toEqual([
      [100, 100, 2],
      [100, 100, 2],
    ]);
  });
});

describe('a puzzle', () => {
  const riddle = { form: 'puzzle', answers: ['An echo', '3.5'] };

  test.each([
    ['The ÉCHO!', 'solved'],
    ['3.5', 'solved'],
    ['35', 'a wrong answer'],
    ['a shadow', 'a wrong answer'],
    ['?', 'a wrong answer'],
    [true, 'solved'],
    [false, 'a wrong answer'],
  ])('rolls nothing, and takes %j as %s', (answer, expected) => {
    expect(verdict(riddle, { answer })).toBe(expected);
  });

  test('needs an answer', () => {
    expect(
      company()
        .challenge(riddle)
        .refuses(go({ answer: ' ' })),
    ).toMatch(/^Type the players' answer/);
  });
});

test('a hazard strikes on a d100 at or under its chance', () => {
  const hazard = { form: 'hazard', chance: 30 };
  expect([30, 31].map((roll) => verdict(hazard, { roll }))).toEqual(['it strikes', 'avoided']);
});
