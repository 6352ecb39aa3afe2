import { expect, test } from 'vitest';
import { tallyOf } from '../ledger/tally';
import { party, skirmish } from '../testing';

test('the record keeps flight and surrender apart from defeat, for those cleared away too', () => {
  const table = skirmish();
  table.add('rat', 1, { count: 3 });
  table.add('ogre', 1, { name: 'Ally', side: 'party' });
  table.damage('Rat A', 9);
  table.remove('Rat A');
  table.set('Rat B', { standing: 'fled' });
  table.set('Rat C', { standing: 'surrendered' });
  table.do({ type: 'fight.end' });
  expect(tallyOf(table.history.map(({ body }) => body))).toEqual([
    { name: 'Rat', met: 4, defeated: 1, fled: 1, surrendered: 1 },
    { name: 'Ogre', met: 1, defeated: 0, fled: 0, surrendered: 0 },
  ]);
});

test('a fight that never began leaves no record', () => {
  const table = party();
  table.add('rat', 1);
  table.do({ type: 'fight.end' });
  expect([table.told, table.history]).toEqual([['Skirmish is called off'], []]);
});

test('a foe beaten before initiative was rolled still counts', () => {
  const table = party();
  table.add('rat', 1);
  table.damage('Rat', 9);
  table.do({ type: 'fight.end' });
  expect(table.history[0].body.foes).toMatchObject([{ name: 'Rat', standing: 'defeated' }]);
});
