import { expect, test } from 'vitest';
import { party } from '../testing';
import { wantOfShot } from './weapons';

test('a bow wants arrows and a crossbow bolts, which the party may carry', () => {
  const table = party();
  const wants = () =>
    ['Short bow', 'Light crossbow', 'Sling'].map((weapon) =>
      wantOfShot(table, table.state.party.heroes[0], weapon),
    );
  expect(wants()).toEqual(['No arrows', 'No bolts', undefined]);
  table.do({
    type: 'ledger.gain',
    name: 'Quiver',
    prize: { items: [{ name: 'Arrow', count: 9 }] },
  });
  expect(wants()).toEqual([undefined, 'No bolts', undefined]);
});
