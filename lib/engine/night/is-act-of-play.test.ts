import { expect, test } from 'vitest';
import { party, skirmish } from '../testing';
import { isActOfPlay } from './is-act-of-play';

function isPlay(table, act) {
  const before = table.state;
  act(table);
  return isActOfPlay(before, table.state);
}

test('beginning a fight is play, and so is ticking a scene', () => {
  expect(isPlay(party(), (table) => table.start({ Pim: 20, Isolde: 10 }))).toBe(true);
  const withScene = party().prepare({ kind: 'scene', id: 'mill', name: 'The mill' });
  const tick = { type: 'scene.tick', sceneId: 'mill', ticked: true };
  expect(isPlay(withScene, (table) => table.do(tick))).toBe(true);
});

test('adding a hero is not, and nor is pausing a fight', () => {
  const hero = { type: 'hero.add', name: 'Wren', sheet: { hp: 10 } };
  expect(isPlay(party(), (table) => table.do(hero))).toBe(false);
  expect(isPlay(skirmish(), (table) => table.do({ type: 'fight.pause' }))).toBe(false);
});
