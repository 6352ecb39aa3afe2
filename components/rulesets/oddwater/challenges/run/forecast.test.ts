import { describe, expect, test } from 'vitest';
import { challengeSchema } from '@/lib/rulesets/oddwater/challenges/challenge';
import { OUR_HOUSE } from '@/lib/rulesets/oddwater/house';
import { company } from '@/lib/rulesets/oddwater/testing';
import { forecastOf, oddsOf } from './forecast';

const BLANK = { roll: null, answer: '' };

function prospectOf(body, table = company(), granted = []) {
  const challenge = challengeSchema.parse(body);
  const circumstances = { table, house: OUR_HOUSE, granted };
  return { circumstances, challenge, approach: challenge.approaches[0] };
}

const check = (approach, fields = {}) => ({
  form: 'check',
  approaches: [{ id: 'leap', skill: 'Agility', dc: 15, ...approach }],
  prize: { gold: 10, xp: 10 },
  ...fields,
});

const gists = (cases) => cases.map(({ title, gist }) => `${title}: ${gist}`);

describe('the forecast', () => {
  test.each([
    [15, 0, '23 gold, 23 XP each'],
    [20, 1, '26 gold, 26 XP each'],
  ])('shows the steps that the receipt of a %i will', (roll, place, gist) => {
    const body = check({ riskPercent: 25 });
    const table = company();
    const foreseen = forecastOf(prospectOf(body, table), 'advanced', false)[place];
    table.challenge(body);
    table.command({ type: 'attempt', challengeId: 'gate', tier: 'advanced', roll });

    expect(foreseen.gist).toBe(gist);
    expect(foreseen.working).toEqual(table.lastReceipt.working.slice(1));
  });

  test('promises nothing for a natural 20 that would fail', () => {
    const body = check({ dc: 21 }, { failure: { injury: '1d4', harms: 'everyone' } });
    expect(gists(forecastOf(prospectOf(body), undefined, false))).toEqual([
      'On a success: 10 gold, 10 XP each',
      'With a natural 20: It still fails, and pays nothing',
      'On a failure: 1d4 injury to everyone',
    ]);
  });

  test('promises no second prize', () => {
    const [success] = forecastOf(prospectOf(check({})), undefined, true);
    expect(success.gist).toBe('It has paid already, and pays once');
  });

  test("turns a chest's bonus into gold when the stack is full", () => {
    const { name, stack, overflowGold } = OUR_HOUSE.supplies.rope;
    const table = company().give({ items: [{ name, count: stack }] });
    const prospect = prospectOf({ form: 'chest', bonusItem: name }, table);
    expect(gists(forecastOf(prospect, undefined, false))).toEqual([
      'On opening: No prize',
      `With the bonus: ${overflowGold} gold`,
    ]);
  });
});

describe('the odds', () => {
  test.each([
    [{ dc: 15, base: 2 }, 'Needs 13 or more'],
    [{ dc: 20 }, 'Needs a 20'],
    [{ dc: 21 }, 'No roll is enough'],
    [{ dc: 3, base: 2 }, 'Any roll is enough'],
  ])('of %o read "%s"', (approach, verdict) => {
    expect(oddsOf(prospectOf(check(approach)), BLANK).verdict).toBe(verdict);
  });

  test('count a story modifier once the GM has ticked it', () => {
    const body = check({}, { modifiers: [{ amount: 2, when: { kind: 'story', name: 'A tip' } }] });
    const typed = { ...BLANK, roll: 13 };
    expect(oddsOf(prospectOf(body), typed).verdict).toBe('Failure');
    expect(oddsOf(prospectOf(body, company(), ['A tip']), typed).verdict).toBe('Success');
  });

  test.each([0, 21, NaN])('do not judge a d20 of %d', (roll) => {
    expect(oddsOf(prospectOf(check({})), { ...BLANK, roll }).verdict).toBe('Needs 15 or more');
  });
});
