import { expect, test } from 'vitest';
import { isDoomAtHand } from '@/lib/places/fronts/dangers';
import { keepAtWar } from './testing/keep-at-war';

const siteId = 'keep';
const tick = (portentId, isTicked = true) => ({
  ...{ type: 'portent.tick', siteId, sectionId: 'halls' },
  ...{ portentId, isTicked },
});

test('the doom is at hand while every portent is ticked', () => {
  const { table, edit, site } = keepAtWar();
  const isDoomed = () => isDoomAtHand(site(), table.prep.get('halls'));
  expect(isDoomed()).toBe(false);
  const portents = [
    { id: 'smoke', text: 'Smoke rises' },
    { id: 'bells', text: 'Bells ring' },
  ];
  edit('halls', { danger: { portents, doom: 'The town burns' } });

  table.do(tick('bells'));
  expect(isDoomed()).toBe(false);
  expect(table.refusal(tick('bells'))).toBe('That portent has come to pass already.');
  expect(table.refusal(tick('comet'))).toBe('That portent is no longer in the prep.');
  table.do(tick('smoke'));
  expect(table.told).toEqual([
    'A portent comes to pass in the halls: Smoke rises',
    'The doom of the halls is at hand: The town burns',
  ]);
  table.do(tick('smoke', false));
  expect(isDoomed()).toBe(false);
});

test('an asset keeps its wounds when it is rewritten, and goes home if its place is deleted', () => {
  const { table, edit, take, asset } = keepAtWar();
  const assetKey = 'halls/cult';
  table.do({ type: 'asset.adjust', siteId, assetKey, by: -2 });
  take({ type: 'move', sectionId: 'halls', assetKey, toId: 'shrine' });
  edit('halls', { assets: [{ id: 'cult', name: 'Zealots', strength: 5 }] });
  expect(asset('Zealots')).toMatchObject({ strength: 3, placeId: 'shrine' });

  table.unprepare('shrine');
  edit('halls', { assets: [{ id: 'cult', name: 'Zealots', strength: 1 }] });
  expect(asset('Zealots')).toMatchObject({ strength: 0, placeId: 'halls' });
  table.do({ type: 'asset.adjust', siteId, assetKey, by: 1 });
  expect(asset('Zealots').strength).toBe(1);
  expect(table.refusal({ type: 'asset.adjust', siteId, assetKey, by: 1 })).toContain('1 already');
});

test('an asset raised in play can be rewritten and disbanded', () => {
  const { table, take, asset, site } = keepAtWar();
  take({ type: 'raise', sectionId: 'halls', name: 'Rats', strength: 2 });
  const rewrite = { type: 'asset.rewrite', siteId, assetKey: asset('Rats').key };
  table.do({ type: 'asset.adjust', siteId, assetKey: rewrite.assetKey, by: -1 });
  table.do({ ...rewrite, asset: { name: 'Rat king', type: 'creature', strength: 4 } });
  expect(asset('Rat king').strength).toBe(3);
  table.do({ ...rewrite, asset: null });
  expect(site().domain).toMatchObject({ raised: [], assets: [] });
  expect(table.refusal({ ...rewrite, asset: null })).toContain('No such asset');
});
