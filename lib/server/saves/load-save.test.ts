import { expect, test, vi } from 'vitest';
import { plainText } from '@/lib/engine/events';
import { rowsOfKind } from '@/lib/engine/history';
import { session } from '@/lib/engine/testing';
import { db } from '../database/database';
import { useTestDatabase } from '../testing';
import { DISCARD, GRANT, promptedCampaign, readyCampaign, REDO, UNDO } from '../testing/campaign';
import { listenToStatements } from '../testing/statements';

vi.stubEnv('TABLEWRIGHT_DICE_SEED', 'saves');
useTestDatabase();

const LOOT = { type: 'ledger.gain', name: 'Loot', prize: { coin: 5 } };
const NEXT = { type: 'fight.next' };
const told = ({ entry }) => plainText(entry.events[0].text);

test('a load is done once under its id, and is refused on a stale revision', async () => {
  const tab = await readyCampaign();
  const load = await tab.save();
  const stale = await tab.another();
  await tab.send(GRANT);
  expect((await stale.post(stale.envelope(load))).status).toBe(409);

  const envelope = tab.envelope(load);
  expect(told(await tab.deliver(envelope))).toBe('Loaded “Quick save”');
  expect(tab.update.undo.label).toBe('loading “Quick save”');
  await tab.send(LOOT);
  await tab.deliver(envelope);
  expect(tab.purse).toBe(5);
});

test('a load that changes nothing is no step, and leaves redo alone', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  await tab.send({ type: 'condition.add', targetIds: tab.foeIds, name: 'Prone' }, NEXT);
  const load = await tab.save();
  expect(told(await tab.send(load))).toBe('The table already stands as in “Quick save”');
  await tab.send(GRANT, UNDO, load);
  expect(tab.update).toMatchObject({ documents: [], redo: { label: 'granting Bounty' } });
});

test('a slot that another tab has overwritten loads as it was seen, or not at all', async () => {
  const tab = await readyCampaign();
  const load = await tab.save('1');
  await tab.send(LOOT);
  await (await tab.another()).save('1');
  await tab.send(load);
  expect(tab.purse).toBe(0);

  await tab.send(GRANT);
  await (await tab.another()).save('1');
  expect(await tab.refusal(load)).toBe('That save has been overwritten or deleted.');
  expect((await tab.reload()).purse).toBe(1000);
});

test('a waiting roll comes back, and its answer is a step of its own', async () => {
  const { tab, fail } = await promptedCampaign();
  const waiting = tab.state;
  const load = await tab.save();
  await tab.send({ ...fail, answer: 20 });
  const passed = tab.state;

  await tab.send(load, fail);
  expect(tab.state.party.heroes[0].vitals.conditions).toEqual([]);
  await tab.send(UNDO);
  expect(tab.state).toEqual(waiting);
  await tab.send(UNDO);
  expect(tab.state).toEqual(passed);
});

test('the dice after a load are fresh', async () => {
  const tab = await readyCampaign();
  const load = await tab.save();
  const windfall = { type: 'dice.roll', notation: 'd1000000' };
  const first = told(await tab.send(windfall));
  expect(told(await tab.send(GRANT, load, windfall))).not.toBe(first);
});

test('a fight comes back with its stat blocks, and is shown unless the curtain is down', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  const { state } = tab;
  const load = await tab.save();
  await tab.send({ type: 'fight.end' }, { ...GRANT, show: true });

  await (await tab.restart()).send(load);
  expect([tab.state, tab.scene.kind]).toEqual([state, 'fight']);
  expect(Object.values(tab.update.frozen)).toMatchObject([{ name: 'Goblin' }]);

  await tab.send(UNDO);
  await tab.screen({ type: 'curtain', down: true });
  await tab.send(load);
  expect(tab.scene).toEqual({ kind: 'curtain' });
});

test("the screen goes back to an earlier round, even to a hidden creature's turn", async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  await tab.send({ type: 'actor.set', targetIds: tab.foeIds, changes: { visibility: 'hidden' } });
  await tab.send(NEXT, NEXT);
  const load = await tab.save();
  while (tab.fight.round < 3) await tab.send(NEXT);
  await tab.send(load);
  expect(tab.scene.fight.round).toBe(1);
  expect(JSON.stringify(tab.scene)).not.toContain('Goblin');
});

test('undoing and redoing a load take the screen along, even to a hidden turn', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  await tab.send({ type: 'actor.set', targetIds: tab.foeIds, changes: { visibility: 'hidden' } });
  await tab.send(NEXT, NEXT);
  const load = await tab.save();
  await tab.send({ type: 'actor.damage', targetIds: [tab.heroIds[0]], amount: '5' });
  while (tab.fight.round < 3) await tab.send(NEXT);
  await tab.send(NEXT, NEXT, load);
  const shown = () => [tab.scene.fight.round, tab.scene.fight.order[0].health.hp];

  await (await tab.restart()).send(UNDO);
  expect(shown()).toEqual([3, 15]);
  expect(JSON.stringify(tab.scene)).not.toContain('Goblin');
  await tab.send(REDO);
  expect(shown()).toEqual([1, 20]);
});

test('a load within one hidden turn gives nothing away, done or undone', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  await tab.send({ type: 'actor.set', targetIds: tab.foeIds, changes: { visibility: 'hidden' } });
  await tab.send(NEXT, NEXT);
  const { screen } = tab.update;
  const load = await tab.save();
  await tab.send({ type: 'actor.damage', targetIds: [tab.heroIds[0]], amount: '5' }, load, UNDO);
  expect(tab.update.screen).toEqual(screen);
});

test("last week's save leaves tonight's session, and who is here, as they are", async () => {
  const tab = await readyCampaign();
  await tab.prepare(session(1), session(2));
  const [pim, isolde] = tab.heroIds;
  const away = (heroId) => ({ type: 'hero.edit', heroId, changes: { absent: true } });
  const absences = () => tab.state.party.heroes.map(({ absent }) => absent);

  await tab.send({ type: 'session.start', sessionId: 'night-1' }, away(pim));
  const load = await tab.save();
  await tab.send({ type: 'hero.edit', heroId: pim, changes: { absent: false } }, load);
  expect(absences()).toEqual([true, false]);

  await tab.send(GRANT, { type: 'session.end', sessionId: 'night-1' }, away(isolde));
  await tab.send({ type: 'session.start', sessionId: 'night-2' });
  const tonight = tab.state;
  await tab.send(load);
  expect([tab.purse, tab.state.nights, absences()]).toEqual([0, tonight.nights, [false, true]]);
  await tab.send(UNDO);
  expect(tab.state).toEqual(tonight);
});

test("the recap's moments go and come with a load, which adds none of its own", async () => {
  const tab = await readyCampaign();
  await tab.prepare(session(1), { kind: 'scene', id: 'ford', name: 'The ford' });
  await tab.send({ type: 'session.start', sessionId: 'night-1' });
  const moments = async () => rowsOfKind(await tab.liveRows(), 'moment');
  const earlier = await tab.save('1');
  await tab.send({ type: 'scene.tick', sceneId: 'ford', ticked: true });
  await tab.startAmbush();
  const [ticked] = await moments();
  const later = await tab.save('2');

  await tab.send(earlier);
  expect(await moments()).toEqual([]);
  await tab.send(later);
  expect(await moments()).toEqual([ticked]);
});

test('discarding goes back to the last save or load, which nothing else moves', async () => {
  const tab = await readyCampaign();
  await tab.prepare(session(1));
  expect(await tab.refusal(DISCARD)).toBe('There is no save to go back to yet.');
  const poor = await tab.save('1', 'Poor');
  await tab.send(LOOT);
  await tab.save('2', 'Better off');

  await tab.send(GRANT, { type: 'session.start', sessionId: 'night-1' });
  expect(told(await tab.send(DISCARD))).toBe('Changes discarded: back at “Better off”');
  expect([tab.purse, tab.update.undo.label]).toEqual([5, 'discarding changes']);

  await tab.send(poor, UNDO, REDO, UNDO, DISCARD);
  expect(tab.purse).toBe(0);
});

test('a save from before there was some kind of document, or some field, still loads', async () => {
  const tab = await readyCampaign();
  const { state } = tab;
  const load = await tab.save();
  const where = { tableId_id: { tableId: tab.id, id: load.saveId } };
  const copies = JSON.parse((await db().save.findUnique({ where })).documents);
  delete copies.rules;
  copies.progress = JSON.stringify({ version: 1, data: { scenesTicked: [], fightsFinished: [] } });
  await db().save.update({ where, data: { documents: JSON.stringify(copies) } });

  await tab.send(GRANT, load);
  expect(tab.state).toEqual(state);
});

test('a load across a long history takes a few statements', async () => {
  const statementsOf = await listenToStatements();
  const tab = await readyCampaign();
  const start = await tab.save('1');
  const LENGTH = 1200;
  await tab.send(LOOT);
  const first = await db().historyRow.findFirst({ where: { tableId: tab.id } });
  const idAt = (depth) => (depth === 1 ? first.id : `row${depth}`);
  const data = Array.from({ length: LENGTH - 1 }, (_, index) => index + 2).map((depth) => ({
    ...first,
    id: idAt(depth),
    previousId: idAt(depth - 1),
    depth,
    source: `source${depth}`,
    liveKey: `source${depth}`,
  }));
  await db().historyRow.createMany({ data });
  const now = { ...tab.state.now, history: { id: idAt(LENGTH), depth: LENGTH } };
  const body = JSON.stringify({ version: 1, data: now });
  await db().tableDocument.updateMany({ where: { tableId: tab.id, key: 'now' }, data: { body } });
  const rows = await (await tab.restart()).liveRows();
  expect(rows).toHaveLength(LENGTH);

  const statements = await statementsOf(() => tab.send(start));
  expect(statements.filter((sql) => sql.includes('HistoryRow')).length).toBeLessThan(10);
  expect(await tab.liveRows()).toEqual([]);
  await tab.send(UNDO);
  expect(await tab.liveRows()).toEqual(rows);
});
