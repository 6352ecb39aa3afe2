import { expect, test } from 'vitest';
import { judgeMemory } from './memory';

const COMMANDS_A_SECOND = 50;

test.each([
  ['a climb in the first minute', (second) => Math.min(400, 100 + second * 5), true],
  ['a sawtooth', (second) => 350 + (second % 20) * 5, true],
  ['a leak of 3 KB a command', (second) => 400 + (second * COMMANDS_A_SECOND * 3) / 1024, false],
  ['a leak under a sawtooth', (second) => 350 + (second % 20) * 5 + second / 5, false],
])('ten minutes with %s', (_, megabytesAt, isLevel) => {
  const samples = Array.from({ length: 600 }, (_, second) => ({
    second,
    megabytes: megabytesAt(second),
  }));
  expect(judgeMemory(samples).isLevel).toBe(isLevel);
});

test('a run with no samples has not shown that memory is level', () => {
  expect(judgeMemory([]).isLevel).toBe(false);
});
