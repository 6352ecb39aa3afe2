import { expect, onTestFinished, test } from 'vitest';
import * as campaignRoute from '@/app/api/campaigns/[campaignId]/route';
import * as putBackRoute from '@/app/api/campaigns/[campaignId]/saves/[saveId]/put-back/route';
import * as saveRoute from '@/app/api/campaigns/[campaignId]/saves/[saveId]/route';
import * as savesRoute from '@/app/api/campaigns/[campaignId]/saves/route';
import { session } from '@/lib/engine/testing';
import { SHEET } from '@/lib/rulesets/oddwater/testing';
import { db } from '../database/database';
import { subscribe } from '../live/bus';
import { useTestDatabase } from '../testing';
import { DISCARD, GRANT, openCampaign, readyCampaign, UNDO } from '../testing/campaign';

useTestDatabase();

const LOOT = { type: 'ledger.gain', name: 'Loot', prize: { coin: 5 } };
const start = (number) => ({ type: 'session.start', sessionId: `night-${number}` });

function onSave(tab, { saveId }, handler, method, body?) {
  return tab.call(handler, { method, body, params: { campaignId: tab.id, saveId } });
}
const rename = (tab, save, name) => onSave(tab, save, saveRoute.PATCH, 'PATCH', { name });
const remove = (tab, save) => onSave(tab, save, saveRoute.DELETE, 'DELETE');
const putBack = (tab, save) => onSave(tab, save, putBackRoute.POST, 'POST');

async function slotOf(tab, wanted) {
  return (await tab.saves()).slots.find(({ slot }) => slot === wanted);
}

/** The purse in the slot's save, and in the one that could be put back. */
async function pursesIn(tab, slot) {
  const { save, earlier } = await slotOf(tab, slot);
  return [save?.purse, earlier?.purse];
}

test('a save says when, where and who, as things stood', async () => {
  const tab = await readyCampaign();
  const night = session(3);
  const ford = { kind: 'scene', id: 'ford', name: 'The ford' };
  await tab.prepare(night, ford, {
    kind: 'page',
    id: night.oneSheetId,
    role: 'one-sheet',
    sessionId: night.id,
    markdown: '![[ford]]\n',
  });
  await tab.send(start(3), { type: 'scene.tick', sceneId: 'ford', ticked: true }, GRANT);
  await tab.startAmbush();
  const [pim, isolde] = tab.heroIds;
  await tab.send(
    { type: 'actor.damage', targetIds: [pim], amount: '4' },
    { type: 'actor.damage', targetIds: [isolde], amount: '99' },
  );
  const { saveId } = await tab.save('2', ' At the ford ');
  await tab.prepare({ ...ford, name: 'The bridge' });
  await tab.send({ type: 'hero.edit', heroId: pim, changes: { name: 'P' } });

  expect((await slotOf(tab, '2')).save).toEqual({
    id: saveId,
    name: 'At the ford',
    savedAt: expect.closeTo(Date.now(), -5),
    session: 3,
    place: `${night.name}, after “The ford”`,
    fight: { name: 'Ambush', round: 1 },
    heroes: [
      { name: 'Pim', level: 1, hp: 16, maxHp: 20, fallen: false },
      { name: 'Isolde', level: 1, hp: 0, maxHp: 20, fallen: true },
    ],
    purse: '10 gp',
  });
});

test('saving, renaming and deleting are no steps, and reach no player', async () => {
  const tab = await readyCampaign();
  await tab.send(GRANT, UNDO);
  const { update } = await tab.reload();
  const save = await tab.save('1');
  await rename(tab, save, 'Dawn');
  expect((await slotOf(tab, '1')).save.name).toBe('Dawn');
  await remove(tab, save);
  expect((await tab.reload()).update).toEqual(update);
});

test('an overwritten or deleted save can be put back, and that loses nothing either', async () => {
  const tab = await readyCampaign();
  const first = await tab.save('1', 'Dawn');
  await tab.send(GRANT);
  const second = await tab.save('1');
  expect((await slotOf(tab, '1')).save.name).toBe('Dawn');
  expect(await pursesIn(tab, '1')).toEqual(['10 gp', '0 gp']);

  // Each is sent twice, as a retry would be.
  for (const [change, save, purses] of [
    [putBack, first, ['0 gp', '10 gp']],
    [putBack, second, ['10 gp', '0 gp']],
    [remove, second, [undefined, '10 gp']],
    [putBack, second, ['10 gp', undefined]],
  ]) {
    await change(tab, save);
    expect((await change(tab, save)).status).toBe(200);
    expect(await pursesIn(tab, '1')).toEqual(purses);
  }
});

test('neither a retry nor a second press pushes the earlier save out', async () => {
  const tab = await readyCampaign();
  await tab.save();
  await tab.send(GRANT);
  const { saveId } = await tab.save();
  await tab.save();
  await tab.send(LOOT);
  await tab.call(savesRoute.POST, { body: { id: saveId, slot: 'quick' } });
  expect(await pursesIn(tab, 'quick')).toEqual(['10 gp', '0 gp']);
});

test('a retry changes nothing, though its save was a second press or is long gone', async () => {
  const tab = await readyCampaign();
  const post = (id) => tab.call(savesRoute.POST, { body: { id, slot: 'quick' } });
  await post('first');
  await post('second');
  await tab.send(GRANT);
  expect((await post('second')).status).toBe(200);
  expect(await pursesIn(tab, 'quick')).toEqual(['0 gp', undefined]);

  await post('third');
  await tab.send(LOOT);
  await post('fourth');
  await tab.send(LOOT);
  const saves = await tab.saves();
  expect(await (await post('first')).json()).toEqual(saves);
});

test('deleting a save that another tab has overwritten spares the newer one', async () => {
  const tab = await readyCampaign();
  const seen = await tab.save('1');
  await tab.send(GRANT);
  await tab.save('1');
  await remove(tab, seen);
  expect(await pursesIn(tab, '1')).toEqual(['10 gp', '0 gp']);
});

test('the point to return to outlives its slot, and no other copy is left behind', async () => {
  const tab = await readyCampaign();
  await tab.prepare(session(1), session(2), session(3), session(4));
  await tab.send(start(1));
  const first = { type: 'save.load', saveId: (await slotOf(tab, 'auto')).save.id };
  await tab.send(first);
  await remove(tab, first);
  await tab.send(LOOT, start(2), LOOT, start(3), LOOT, start(4));

  expect(await db().save.count({ where: { tableId: tab.id } })).toBe(3);
  await tab.send(DISCARD);
  expect(tab.purse).toBe(0);
});

test('starting a session makes the automatic checkpoint, and reopening one does not', async () => {
  const tab = await readyCampaign();
  await tab.prepare(session(1));
  await tab.send(start(1), GRANT, { type: 'session.end', sessionId: 'night-1' }, start(1));
  expect(await slotOf(tab, 'auto')).toMatchObject({
    save: { name: 'Starting session 1', session: 1, purse: '0 gp' },
    earlier: null,
  });
  expect((await tab.saves()).returnPoint).toBeNull();
});

test('setting out makes it too, just after the Company has left Town', async () => {
  const tab = await openCampaign({ name: 'Low Water', ruleSet: 'oddwater' });
  const locations = [{ id: 'shore', name: 'Shore', x: 10, y: 10 }];
  await tab.prepare({ kind: 'book', id: 'islet', name: 'The Islet', body: { locations } });
  await tab.send({ type: 'hero.add', name: 'Maud', sheet: SHEET });
  const inTown = await tab.save();
  await tab.send({ type: 'rules', command: { type: 'setOut', bookId: 'islet' } });
  const { state } = tab;
  const { save } = await slotOf(tab, 'auto');
  expect(save).toMatchObject({
    name: 'Setting out for The Islet',
    place: 'Shore, The Islet (Basic)',
  });

  await tab.send(inTown);
  expect((await tab.restart()).state.runs).toEqual([]);
  await tab.send({ type: 'save.load', saveId: save.id });
  expect(tab.state).toEqual(state);
});

test("the GM's other tabs hear of every change to the list", async () => {
  const tab = await readyCampaign();
  await tab.prepare(session(1));
  let heard = 0;
  onTestFinished(subscribe('gm', tab.id, ({ type }) => (heard += type === 'saves' ? 1 : 0)));
  const save = await tab.save('1');
  await rename(tab, save, 'Dawn');
  await tab.send(GRANT, start(1), save);
  await remove(tab, save);
  expect(heard).toBe(5);
});

test("bad input, and another campaign's save, are refused and change nothing", async () => {
  const [tab, stranger] = [await readyCampaign(), await readyCampaign()];
  const save = await tab.save('1');
  const rows = await tab.everyRow();
  const post = (body) => tab.call(savesRoute.POST, { body: { id: 'new', ...body } });

  for (const [response, status, words] of [
    [await post({ slot: 'auto' }), 400, 'Save to the slot'],
    [await post({ slot: '1', name: 'x'.repeat(81) }), 400, '80 characters at most'],
    [await rename(tab, save, '  '), 400, 'Give it a name.'],
    [await rename(stranger, save, 'Mine'), 404, 'overwritten or deleted'],
    [await remove(stranger, save), 404, 'overwritten or deleted'],
    [await putBack(stranger, save), 404, 'overwritten or deleted'],
    [await stranger.post(stranger.envelope(save)), 422, 'overwritten or deleted'],
  ]) {
    const { error } = await response.json();
    expect([response.status, error]).toEqual([status, expect.stringContaining(words)]);
  }
  expect(await tab.everyRow()).toEqual(rows);
});

test('deleting a campaign removes its saves', async () => {
  const tab = await readyCampaign();
  await tab.save();
  const where = { tableId: tab.id };
  const counts = async () => [
    await db().save.count({ where }),
    await db().saveSlot.count({ where }),
  ];
  expect(await counts()).toEqual([1, 2]);
  await tab.call(campaignRoute.DELETE, { method: 'DELETE' });
  expect(await counts()).toEqual([0, 0]);
});
