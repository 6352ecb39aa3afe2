import { expect, test } from 'vitest';
import { watchTheKeep } from '../testing/watch-the-keep';

function inTheHall() {
  const keep = watchTheKeep();
  keep.enter('hall');
  return { ...keep, delve: () => keep.screen.view.scene.delve };
}

test('a torch burns down with the clock, and leaves the party in the dark', () => {
  const { table, pass, delve } = inTheHall();
  expect(delve()).toEqual({ day: 1, time: '08:00', lights: [], isDark: false, isFleeing: false });
  table.do({ type: 'light.new', name: 'Torch' });
  pass();
  expect(delve()).toMatchObject({ time: '08:10', isDark: false });
  expect(delve().lights).toEqual([{ name: 'Torch', minutes: 60, minutesLeft: 50 }]);
  pass('hour');
  expect(delve()).toMatchObject({ time: '09:10', lights: [], isDark: true });
});

test('a light that is put out leaves it dark in the site, but not outside', () => {
  const { table, delve } = inTheHall();
  table.do({ type: 'light.new', name: 'Torch' });
  table.do({ type: 'light.set', lightId: table.state.delve.lights[0].id, isLit: false });
  expect(delve()).toMatchObject({ lights: [], isDark: true });
  table.do({ type: 'site.leave', siteId: 'keep' });
  expect(delve().isDark).toBe(false);
});

test('flight takes the marker off the map, until they stop in a room that is on it', () => {
  const { table, enter, scene } = inTheHall();
  table.do({ type: 'delve.flee' });
  expect([scene().map.party, scene().delve.isFleeing]).toEqual([null, true]);
  enter('kitchen');
  table.do({ type: 'delve.flee', isFleeing: false });
  expect([scene().map.party, scene().delve.isFleeing]).toEqual([null, false]);
  enter('hall');
  expect(scene().map.party).toEqual([4, 3.5]);
});
