import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { assetsOf } from '@/lib/places/fronts/assets';
import { proposeOrders } from '@/lib/places/fronts/likely-orders';
import { musterOf } from '@/lib/places/fronts/muster';
import { realmOf } from '@/lib/places/fronts/realm';
import { stockedKeep } from '../testing/stocked-keep';

function mustered() {
  const keep = stockedKeep();
  const halls = () => keep.table.prep.get('halls');
  const unlisted = () => musterOf(keep.joined(), halls(), keep.residents());
  const draw = () => keep.edit('halls', { assets: [...halls().assets, ...unlisted()] });
  const asset = (name) =>
    assetsOf(keep.joined(), keep.site()).find((live) => live.asset.name === name);
  function proposals() {
    const [realm, dice] = [realmOf(keep.joined(), keep.site()), seededDice(1)];
    const orders = Array.from({ length: 40 }, () => proposeOrders(realm, dice)).flat();
    return orders.filter(({ sectionId }) => sectionId === 'halls');
  }
  keep.edit('ground', { treasure: 20 });
  draw();
  return { ...keep, halls, unlisted, draw, asset, proposals };
}

test('an asset weakens as its group is thinned, and breaks when the party slays the last', () => {
  const keep = mustered();
  expect(keep.asset('Guards').strength).toBe(3);
  keep.recount('guards', 2);
  expect(keep.asset('Guards')).toMatchObject({ strength: 2, isWipedOut: false });
  expect(keep.table.told).toContain('Guards, as an asset: strength 3 to 2');
  keep.slay('guards');
  expect(keep.asset('Guards')).toMatchObject({ strength: 0, isWipedOut: true });
  expect(keep.asset('Priests').strength).toBe(2);
  expect(keep.proposals().map(({ type }) => type)).not.toContain('repair');
});

test('one that was renamed and strengthened still falls with its group', () => {
  const keep = mustered();
  keep.edit('halls', { assets: [{ id: 'guards', name: 'The garrison', strength: 20 }] });
  keep.slay('guards');
  expect(keep.asset('The garrison')).toMatchObject({ strength: 0, isWipedOut: true });
});

test('groups that come back bring back their assets, with the wounds that they had', () => {
  const keep = mustered();
  keep.table.do({ type: 'asset.adjust', siteId: 'keep', assetKey: 'halls/guards', by: -2 });
  keep.clear();
  expect([keep.asset('Guards').strength, keep.asset('Priests').strength]).toEqual([0, 0]);
  keep.clear(false);
  expect([keep.asset('Guards').strength, keep.asset('Priests').strength]).toEqual([1, 2]);
});

test('newcomers of its name restore an asset, and are not drawn a second time', () => {
  const keep = mustered();
  keep.clear();
  keep.restock();
  keep.draw();
  expect(keep.asset('Rats').strength).toBe(3);
  keep.clear();
  expect(keep.asset('Rats').isWipedOut).toBe(true);
  for (const { hoard } of keep.site().restocked.slice(0, 1)) keep.take(hoard.id);
  keep.restock();
  expect(keep.asset('Rats')).toMatchObject({ strength: 2, isWipedOut: false });
  expect(keep.asset('Guards').isWipedOut).toBe(true);
  expect(keep.unlisted()).toEqual([]);
});

test('a cleared section is proposed no order, and so keeps its Treasure for the restock', () => {
  const keep = mustered();
  expect(keep.proposals()).not.toEqual([]);
  keep.clear();
  expect(keep.proposals()).toEqual([]);
});
