import { expect, test } from 'vitest';
import { creature } from '@/lib/rulesets/oddwater/testing';
import { describeHabit, describeNextDue } from './habits';

const toad = creature({
  actions: [
    { id: 'bite', name: 'Bite', weight: 3 },
    { id: 'spit', name: 'Spit', weight: 1 },
    { id: 'sulk', name: 'Sulk', weight: 0 },
    { id: 'leap', name: 'Leap', timing: { turn: 2, every: 3 } },
    { id: 'croak', name: 'Croak', timing: { turn: 1 } },
  ],
});

test('weights are percents among the actions that are not timed', () => {
  expect(toad.actions.map((action) => describeHabit(toad, action))).toEqual([
    '75%',
    '25%',
    'Only if you choose it',
    'Turn 2, then every 3',
    'Turn 1, once',
  ]);
});

test("a timed action is next due so many of the creature's turns on", () => {
  expect([0, 1, 2, 4].map((begun) => describeNextDue(toad, 'leap', begun))).toEqual([
    'Due in 2 turns',
    'Due next turn',
    'Due in 3 turns',
    'Due next turn',
  ]);
  expect(describeNextDue(toad, 'croak', 1)).toBe('Not due again');
});
