import { expect, test } from 'vitest';
import { withoutRepeats } from './event-list';

const event = (...working) => ({ text: ['Something happens'], working });
const workings = (...events) => withoutRepeats(events).map(({ working }) => working);

test('damage does not repeat the attack roll told just before it', () => {
  const spent = { ...event('2 → 1'), quiet: true };
  expect(workings(event('d20: HIT'), spent, event('d20: HIT', '1d6 (4)'))).toEqual([
    ['d20: HIT'],
    ['1d6 (4)'],
  ]);
});

test('two who suffer alike each keep their working', () => {
  const burnt = event('2d4 (5)', '9 → 4 HP');
  expect(workings(burnt, burnt)).toEqual([burnt.working, burnt.working]);
});
