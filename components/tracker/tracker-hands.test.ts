import { expect, test, vi } from 'vitest';
import { notices } from '@/lib/client/notices';
import { Store } from '@/lib/client/store';
import { skirmish } from '@/lib/engine/testing';
import { TrackerHands } from './tracker-hands';

/** On Pim's turn, presses 1 while a roll waits, and tells whether an action was picked. */
function picksAnAction(rollerName) {
  const played = skirmish();
  const prompts = [
    { rollerName, request: { rollerId: played.actor(rollerName).id, notation: '1d8' } },
  ];
  const state = { ...played.state, now: { ...played.state.now, prompts } };
  const table = { state, rules: played.rules, frozen: (hash) => played.frozen(hash) };
  const queue = { status: new Store({ waiting: 0 }), copy: new Store({ table }) };
  const aimByKey = vi.fn();
  new TrackerHands(queue, { aimByKey }).pressNumber(1);
  return aimByKey.mock.calls.length > 0;
}

test('a digit starts no second action while its actor’s own roll waits', () => {
  expect(picksAnAction('Pim')).toBe(false);
  expect(notices.get().at(-1).message).toMatch(/^Pim has a roll waiting/);
});

test('someone else’s roll holds nothing back', () => {
  expect(picksAnAction('Isolde')).toBe(true);
});
