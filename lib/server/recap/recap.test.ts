import { describe, expect, onTestFinished, test } from 'vitest';
import * as ungrantedRoute from '@/app/api/campaigns/[campaignId]/ledger/ungranted/route';
import * as draftRoute from '@/app/api/campaigns/[campaignId]/recap-draft/route';
import * as screenRoute from '@/app/api/campaigns/[campaignId]/screen/route';
import { session } from '@/lib/engine/testing';
import { db } from '../database/database';
import { subscribe } from '../live/bus';
import { saveRecords } from '../prep/save-records';
import { prepChanged } from '../screen/prep-changed';
import { revokeLink } from '../screen/screen-link';
import { useTestDatabase } from '../testing';
import { BOUNTY, GRANT, readyCampaign, REDO, UNDO } from '../testing/campaign';
import { readRecaps } from './read-recaps';

useTestDatabase();

const START = { type: 'session.start', sessionId: 'night-1' };
const END = { type: 'session.end', sessionId: 'night-1' };

function recap(number, text) {
  const sessionId = `night-${number}`;
  const published = text && { title: `Night ${number}`, markdown: text, at: 100 - number };
  return { kind: 'recap', id: `recap-${sessionId}`, sessionId, markdown: 'A secret', published };
}

async function withNights() {
  const tab = await readyCampaign();
  await tab.prepare(session(1), session(2), session(3));
  return tab;
}

async function tokenOf(tab) {
  return (await db().screen.findUnique({ where: { campaignId: tab.id } })).token;
}

async function remove(tab, id) {
  const { revision } = (await tab.everyRow()).records.find((row) => row.id === id);
  await saveRecords(tab.id, [{ id, baseRevision: revision, record: null }]);
  await prepChanged(tab.id);
}

describe('the draft', () => {
  const read = (tab, sessionId = 'night-1') => tab.call(draftRoute.GET, { query: { sessionId } });
  const draft = async (tab) => (await (await read(tab)).json()).markdown;

  test('has nothing that was undone, and has it again once it is redone', async () => {
    const tab = await withNights();
    await tab.prepare({ kind: 'scene', id: 'crypt', name: 'The crypt' });
    await tab.send(START);
    const before = await draft(tab);
    await tab.send({ type: 'scene.tick', sceneId: 'crypt', ticked: true }, GRANT);
    await tab.startAmbush();
    await tab.send({ type: 'actor.damage', targetIds: [tab.heroIds[0]], amount: '999' });
    await tab.send({ type: 'fight.end' });
    const after = await draft(tab);
    expect(after).toMatch(/crypt[^]*fought three Goblins[^]*Pim fell[^]*50 XP[^]*10 gp/);

    await tab.send(UNDO, UNDO, UNDO, UNDO, UNDO);
    expect(await draft(tab)).toBe(before);
    await tab.send(REDO, REDO, REDO, REDO, REDO);
    expect(await draft(await tab.restart())).toBe(after);
  });

  test('of a night that the campaign lacks is not found', async () => {
    expect((await read(await withNights(), 'night-9')).status).toBe(404);
  });
});

describe("the players' link", () => {
  const titles = async (tab) => (await readRecaps(await tokenOf(tab))).recaps.map((r) => r.title);

  test('reads what is published, newest night first, with no id and no draft', async () => {
    const [tab, other] = [await withNights(), await withNights()];
    await other.prepare(recap(2, 'Another table’s'));
    await tab.prepare(recap(3, 'Three'), recap(2, null), recap(1, '[[bounty]]![[ambush]]'));
    const paragraph = (text) => [{ kind: 'paragraph', runs: [{ text }] }];
    expect(await readRecaps(await tokenOf(tab))).toEqual({
      campaignName: 'Saltmarsh',
      recaps: [
        { title: 'Night 3', blocks: paragraph('Three') },
        { title: 'Night 1', blocks: paragraph('…') },
      ],
    });
  });

  test.each([
    ['is unpublished', (tab) => tab.prepare(recap(1, null))],
    ['is deleted', (tab) => remove(tab, 'recap-night-1')],
    ['loses its session', (tab) => remove(tab, 'night-1')],
  ])('has nothing of a recap that %s, even one on the screen', async (_name, takeAway) => {
    const tab = await withNights();
    const show = { type: 'show', subject: { kind: 'recap', sessionId: 'night-1', page: 9 } };
    await tab.prepare(recap(1, 'One'));
    const { view } = await tab.screen(show);
    expect(view).toMatchObject({ hasRecaps: true, scene: { kind: 'recap', page: 1, pages: 1 } });

    await takeAway(tab);
    expect(await titles(tab)).toEqual([]);
    const stored = JSON.parse((await tab.everyRow()).screen.view).data;
    expect(stored).toMatchObject({ hasRecaps: false, scene: { kind: 'party' } });
    expect((await tab.call(screenRoute.POST, { body: show })).status).toBe(404);
  });

  test('hears nothing while a draft is edited', async () => {
    const tab = await withNights();
    await tab.prepare(recap(1, 'One'));
    await tab.screen({ type: 'show', subject: { kind: 'recap', sessionId: 'night-1' } });
    const notices = [];
    onTestFinished(subscribe('screen', tab.id, (notice) => notices.push(notice)));
    await tab.prepare({ ...recap(1, 'One'), markdown: 'Another secret' }, recap(2, null));
    expect(notices).toEqual([]);
  });

  test('reads nothing once it is revoked', async () => {
    const tab = await withNights();
    await tab.prepare(recap(1, 'One'));
    const token = await tokenOf(tab);
    await revokeLink(tab.id);
    expect([await readRecaps(token), await titles(tab)]).toEqual([null, ['Night 1']]);
  });
});

test("the next night is offered the earlier ones' rewards, until they are granted", async () => {
  const tab = await withNights();
  const sheet = (id, sessionId, ...placed) => {
    const markdown = placed.map((each) => `![[${each}]]`).join('\n\n');
    return { kind: 'page', id, role: 'one-sheet', sessionId, markdown };
  };
  await tab.prepare(
    { ...BOUNTY, id: 'withheld', withheld: true },
    { ...BOUNTY, id: 'shared' },
    { ...session(2), oneSheetId: 'next' },
    { ...sheet('read', 'night-1'), role: 'prep-read' },
    sheet('sheet', 'night-1', 'bounty', 'withheld', 'shared', 'deleted'),
    sheet('next', 'night-2', 'shared'),
  );
  const left = async () =>
    (await (await tab.call(ungrantedRoute.GET, { query: { before: 'night-2' } })).json()).rewards;

  expect(await left()).toEqual([]);
  await tab.send(START, END);
  expect(await left()).toEqual([{ rewardId: 'bounty', sessionId: 'night-1' }]);
  await tab.send(GRANT);
  expect(await left()).toEqual([]);
  await tab.send(UNDO);
  expect(await left()).toHaveLength(1);
});
