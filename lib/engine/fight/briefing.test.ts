import { expect, test } from 'vitest';
import { party } from '../testing';

const FORD = {
  kind: 'fight',
  id: 'ford',
  name: 'Ford',
  rule: 'The river pulls',
  terrain: 'Slick stones',
  ending: 'They flee at dawn',
  mapImageId: 'map',
};

function running() {
  const table = party().prepare(FORD);
  table.start({ Pim: 20, Isolde: 10 }, 'ford');
  return table;
}

test('a running fight keeps its rule, terrain, ending and map when its prep is deleted', () => {
  const table = running();
  table.prep.delete('ford');
  table.next();
  const { rule, terrain, ending, mapImageId } = FORD;
  expect(table.fight.briefing).toEqual({ rule, terrain, ending, mapImageId });
  expect(table.turn).toBe('Isolde, round 1');
});

test('what is rewritten in mid-fight is kept from the next turn on', () => {
  const table = running().prepare({ ...FORD, ending: 'They parley' });
  table.next();
  table.prep.delete('ford');
  expect(table.fight.briefing.ending).toBe('They parley');
});
