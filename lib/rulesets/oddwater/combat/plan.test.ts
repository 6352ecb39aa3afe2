import { expect, test } from 'vitest';
import { loadedDice } from '@/lib/dice/testing/loaded-dice';
import { stateOf } from '../actor-state';
import { company, creature } from '../testing';
import { planTurn } from './plan';

const bite = { id: 'bite', name: 'Bite', weight: 3 };
const spit = { id: 'spit', name: 'Spit', weight: 1 };
const flood = (timing) => ({ id: 'flood', name: 'Flood', timing });
const planOf = (table) => stateOf(table.actor('Toad')).plan;

test('each attack of a multiattack is proposed by weight', () => {
  const toad = creature({ attacks: 4, actions: [bite, spit] });
  expect(planTurn(toad, 1, loadedDice(1, 2, 3, 4))).toEqual(['bite', 'bite', 'bite', 'spit']);
});

test('a timed action that falls due stands in for every attack, or only for the first', () => {
  const plans = (timing) =>
    [1, 2, 3, 4, 5].map((turn) =>
      planTurn(creature({ attacks: 2, actions: [bite, flood(timing)] }), turn, loadedDice()).join(
        ' ',
      ),
    );
  const usual = 'bite bite';
  expect(plans({ turn: 2, every: 3 })).toEqual([usual, 'flood', usual, usual, 'flood']);
  expect(plans({ turn: 3, standsIn: false })).toEqual([usual, usual, 'flood bite', usual, usual]);
});

test('the GM may choose another action, which takes the place of a proposed one', () => {
  const table = company().battle([{ attacks: 2, actions: [bite, spit] }]);
  table.rolling(1, 1).next(2);
  expect(planOf(table)).toEqual(['bite', 'bite']);
  table.rolling(2).act('Toad', 'spit', 'Maud');
  expect(planOf(table)).toEqual(['bite']);
});

test('a timed action whose turn is lost is not made up', () => {
  const table = company().battle([{ actions: [bite, flood({ turn: 2, every: 2 })] }]);
  table.next(3);
  table.afflict('Toad', 'Frozen');
  table.next(2);
  expect([planOf(table), table.working]).toEqual([[], ['Flood was due, and is not made up']]);
  table.next(3);
  expect(planOf(table)).toEqual(['bite']);
  table.next(3);
  expect(planOf(table)).toEqual(['flood']);
});

test.each(['Rage', 'Growth', 'Flight', 'Aura'])(
  '%s passes, and is never part of the stat line',
  (name) => {
    const boon = { id: 'boon', name, targets: 'self', effect: 'none', weight: 0, status: { name } };
    const table = company().battle([{ actions: [bite, boon] }]);
    const { stats, ac } = table.actor('Toad');
    table.next(2);
    table.act('Toad', 'boon');
    expect(table.conditions('Toad')).toEqual([name]);
    expect(table.actor('Toad')).toMatchObject({ stats, ac });
    table.next(12);
    expect(table.conditions('Toad')).toEqual([]);
  },
);
