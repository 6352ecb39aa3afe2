import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { oneOf } from '@/lib/dice/choose';
import { cofferOf } from '@/lib/places/fronts/coffer';
import { proposeOrders } from '@/lib/places/fronts/likely-orders';
import { STEPS } from '@/lib/places/fronts/orders';
import { budgetOf } from '@/lib/places/stocking/budget';
import { changedDocuments, withDocuments } from '../../state/documents';
import { siteStateSchema } from '../../state/site';
import { wildOrders } from '../testing/random-moves';
import { keepAtWar } from './testing/keep-at-war';

const SECTIONS = ['halls', 'shrine', 'vaults', 'pit'];
const PLACES = [...SECTIONS, 'ground', 'below'];
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** What a GM may do to the prep between turns. */
function meddle({ table, edit, hide }, written, dice) {
  const id = oneOf(dice, [...SECTIONS, 'below']);
  oneOf(dice, [
    () => edit('ground', { treasure: dice(30) - 1 }),
    () => hide(oneOf(dice, ['gate', 'chapel', 'crypt']), dice(3000)),
    () => table.unprepare(id),
    () => table.prepare(written.get(id)),
    () => PLACES.forEach((each) => table.prepare(written.get(each))),
  ])();
}

function booksOf({ prep, site }) {
  const levels = prep().levels.map((level) => budgetOf(prep(), level, site()));
  const sections = levels.flatMap((level) => level.sections);
  const coffers = prep().levels.map(({ id }) => cofferOf(prep(), id, site()));
  return {
    gained: sum(sections.map(({ allowed, share }) => allowed - share)) + sum(coffers),
    spare: [...[...levels, ...sections].map(({ left }) => left), ...coffers],
  };
}

test.each([1, 2, 3, 4])('any run of turns conserves Treasure (seed %i)', (seed) => {
  const keep = keepAtWar();
  const { table } = keep;
  const written = table.prep;
  const dice = (table.dice = seededDice(`domain ${seed}`));
  const given = new Set();

  for (let turn = 0; turn < 80; turn++) {
    if (dice(4) === 1) meddle(keep, written, dice);
    const orders =
      dice(2) === 1
        ? proposeOrders(keep.realm(), dice)
        : wildOrders(keep.prep(), keep.site(), dice);
    if (orders.length === 0) continue;
    for (const { type } of orders) given.add(type);
    const [before, copy, books] = [table.state, structuredClone(table.state), booksOf(keep)];
    keep.take(...orders);

    const after = booksOf(keep);
    expect(sum(Object.values(keep.site().domain.moved))).toBe(0);
    expect([books.gained, after.gained]).toEqual([0, 0]);
    // An edit of the prep may overdraw someone. A turn never does, nor makes that worse.
    expect(after.spare.filter((gold, place) => gold < Math.min(0, books.spare[place]))).toEqual([]);
    const isInRange = ({ strength, asset }) => strength >= 0 && strength <= asset.strength;
    expect(keep.assets().every(isInRange)).toBe(true);
    const hurts = new Map(keep.site().domain.assets.map(({ key, hurt }) => [key, hurt]));
    for (const { key, asset, strength } of keep.assets()) {
      expect(strength + (hurts.get(key) ?? 0)).toBe(asset.strength);
    }
    expect(siteStateSchema.parse(keep.site())).toEqual(keep.site());

    const undoStep = changedDocuments(table.state, before);
    expect(undoStep.map(({ key }) => key)).toEqual(['site:keep']);
    expect(withDocuments(table.state, undoStep)).toEqual(copy);
  }
  expect(given).toEqual(new Set(STEPS));
});
