import { expect, test } from 'vitest';
import { expeditionOf } from '@/lib/rulesets/oddwater/expedition/expedition';
import { waysFrom } from '@/lib/rulesets/oddwater/expedition/ways';
import { houseOf } from '@/lib/rulesets/oddwater/settings';
import { MarshTable } from '@/lib/rulesets/oddwater/testing/marsh';
import { nextStep } from './next-step';

function next(table, owing = []) {
  const outlook = { ...expeditionOf(table, table.prep), table, house: houseOf({}) };
  const step = nextStep(outlook, waysFrom(outlook), owing);
  if (typeof step !== 'object') return step;
  return 'bars' in step ? `to ${step.to.id}` : step.id;
}

test('it runs down what is here, and then on', () => {
  const table = new MarshTable().setOut();
  expect(next(table)).toBe('toads');
  expect(next(table.beatToads())).toBe('chest');
  expect(next(table.play('attemptAt', 'chest'))).toBe('tracks');
  expect(next(table.play('playOut', 'tracks'))).toBe('to fork');
});

test('what is passed over is not offered again, unless it is required', () => {
  expect(next(new MarshTable().setOut().play('attemptAt', 'chest'))).toBe('toads');
  expect(next(new MarshTable().setOut().beatToads().play('playOut', 'tracks'))).toBe('to fork');
});

test('what a required interaction waits for is as good as required', () => {
  const table = new MarshTable().rewrite(({ gate }) => {
    gate.interactions[0].required = false;
    gate.interactions[2].required = true;
  });
  expect(next(table.setOut().play('attemptAt', 'chest'))).toBe('toads');
});

test('a fight that is open, or that owes its spoils, comes first', () => {
  const table = new MarshTable().setOut().engage();
  expect(next(table)).toBe('toads');
  table.fell('Toad A', 'Toad B').endFight();
  expect(next(table, table.run.dealings)).toBe('toads');
});

test('a fork is left to the players, until they have chosen', () => {
  const table = new MarshTable().setOut().jump('fork').play('playOut', 'camp');
  expect(next(table)).toBeUndefined();
  expect(next(table.go('high', 'fork'))).toBe('to high');
});

test('the book is finished once its end asks nothing more', () => {
  const table = new MarshTable().setOut().jump('end');
  expect(next(table)).toBe('reeve');
  expect(next(table.play('skip', 'reeve'))).toBe('finish');
});
