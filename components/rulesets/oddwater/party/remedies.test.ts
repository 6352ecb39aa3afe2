import { expect, test } from 'vitest';
import { OUR_HOUSE } from '@/lib/rulesets/oddwater/house';
import { company } from '@/lib/rulesets/oddwater/testing';
import { remediesOf } from './remedies';

test('the Company has each hero’s own remedies, then each supply once, and none in a fight', () => {
  const mend = { id: 'mend', name: 'Mend', targets: 'ally', effect: 'heal' };
  const table = company().hero('Wick', { actions: [mend] });
  table.give({ items: ['Healing Draught', 'Fire Flask'].map((name) => ({ name, count: 2 })) });
  const names = () =>
    remediesOf(table, OUR_HOUSE, table.state.party.heroes).map(({ move }) => move.action.name);
  expect(names()).toEqual(['Mend', 'Healing Draught']);
  table.battle();
  expect(names()).toEqual([]);
});
