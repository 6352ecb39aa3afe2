import type { Page } from '@playwright/test';
import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  expectSaved,
  region,
  signUp,
  test,
} from './support';

const SHEET = { level: 3, ac: 14, maxHp: 20, initiative: 2, passivePerception: 12 };
const PHONE = { viewport: { width: 360, height: 700 } };

const PREP = [
  { kind: 'scene', id: 'tea', name: 'Tea with Orla', note: 'It is poisoned' },
  { kind: 'npc', id: 'orla', name: 'Orla', alias: 'Greycloak', description: 'Wet wool, cloves' },
  { kind: 'thread', id: 'boat', name: 'Return the boat' },
  { kind: 'reward', id: 'purse', name: 'The widow’s purse', coin: 2500 },
  {
    kind: 'fight',
    id: 'ambush',
    name: 'Her hired knives',
    roster: [
      { id: 'seen', creatureId: 'goblin', count: '2' },
      { id: 'unseen', creatureId: 'ogre', visibility: 'hidden' },
    ],
  },
  { kind: 'session', id: 'two', name: 'High Water', number: 2, oneSheetId: 'a', prepReadId: 'b' },
  { kind: 'page', id: 'a', role: 'one-sheet', sessionId: 'two', markdown: '' },
  { kind: 'page', id: 'b', role: 'prep-read', sessionId: 'two', markdown: '' },
];

/** A first night under way, in a fight where one goblin is down and an ogre is hiding. */
async function playIntoAFight(page: Page) {
  const { id } = await call(page, '/api/campaigns', { name: 'Low Tide', ruleSet: 'fifth' });
  const api = `/api/campaigns/${id}`;
  const session = (await call(page, `${api}/prep?kind=session`)).versions[0].record;
  const sessionId = session.id;
  const [sheet] = (await call(page, `${api}/prep?ids=${session.oneSheetId}`)).versions;
  const markdown = '## Rewards\n\n![[purse]]\n';
  const note = { kind: 'note', id: 'jot', markdown: 'Pim sang to [[orla]].', at: 0, sessionId };
  await call(page, `${api}/prep`, {
    saves: [
      ...[...PREP, note].map((record) => ({ id: record.id, baseRevision: null, record })),
      { id: sheet.id, baseRevision: sheet.revision, record: { ...sheet.record, markdown } },
    ],
  });

  const send = (body: object) => command(page, id, body);
  await send({ type: 'hero.add', name: 'Pim', sheet: SHEET });
  await send({ type: 'session.start', sessionId });
  await send({ type: 'scene.tick', sceneId: 'tea', ticked: true });
  const { update } = await send({ type: 'fight.start', plannedId: 'ambush' });
  const fight = update.documents.find(({ key }) => key.startsWith('fight:')).value;
  const goblin = fight.combatants.find(({ name }) => name === 'Goblin');
  await send({ type: 'actor.damage', targetIds: [goblin.id], amount: '99' });
  const { path: link } = await call(page, `${api}/screen/link`);
  return { api, home: `/campaigns/${id}`, sessionId, link, send };
}

test('a night ends in mid-fight, is told to the players, and is picked up next week', async ({
  page,
  app,
  openWindow,
}) => {
  await signUp(page, app);
  const { api, home, sessionId, link, send } = await playIntoAFight(page);
  const draft = region(page, 'The draft');
  const publishing = region(page, 'For the players');
  const phone = await openWindow(PHONE);
  await phone.goto(link);

  await test.step('the wrap-up pays the XP so far, and drafts the recap', async () => {
    await page.goto(`${home}/sessions/${sessionId}`);
    await button(page, 'End session').click();
    await button(page, 'Award 50 XP so far').click();
    await expect(region(page, 'The night in all')).toContainText('50 XP');
    await button(page, 'Draft the recap').click();
    await expect(draft).toContainText('It began with Tea with Greycloak.');
    await expect(draft).toContainText('fought two Goblins. One of the Goblins went down.');
    await expect(draft).toContainText('Pim earned 50 XP.');
    await expect(draft).not.toContainText(/Orla|Ogre|knives|poisoned|25 gp/);
    await expectNoAxeFindings(page);
  });

  await test.step('edits and notes outlast a second draft', async () => {
    await draft.getByText('Pim was there.').click();
    await expect(page.getByRole('textbox', { name: 'The recap' })).toBeFocused();
    await page.keyboard.press('End');
    await page.keyboard.type(' It rained.');
    await button(page, 'Put in').click();
    await expect(button(page, 'In the recap')).toBeVisible();
    await send({ type: 'npc.meet', npcId: 'orla', sessionId });
    await expect(draft).toContainText('The night has changed');
    await button(page, 'Draft again').click();
    await expect(draft).toContainText(/It rained\..*Pim sang to Orla\..*They met Greycloak\./);
    await expect(draft).not.toContainText('The night has changed');
  });

  await test.step('players read what is published, and nothing later', async () => {
    await expect(phone.getByRole('link', { name: 'Recaps' })).toBeHidden();
    await button(publishing, 'Publish').click();
    await button(publishing, 'Show players').click();
    await expect(phone.getByText('Pim sang to Greycloak.')).toBeVisible();
    await expectNoAxeFindings(phone);

    await draft.getByText('Pim earned 50 XP.').click();
    await expect(page.getByRole('textbox', { name: 'The recap' })).toBeFocused();
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type(' Orla paid.');
    await expect(publishing).toContainText('The draft has changed since.');
    await expect(publishing).toContainText('the true name of Greycloak');
    await expectSaved(page);

    await phone.getByRole('link', { name: 'Recaps' }).click();
    await expect(phone.getByRole('article')).toContainText('Pim earned 50 XP.');
    expect(await phone.content()).not.toMatch(new RegExp(`\\bOrla\\b|\\[\\[orla|${sessionId}`));
    await expectNoAxeFindings(phone);

    await button(publishing, 'Unpublish').click();
    await expectSaved(page);
    await phone.reload();
    await expect(phone.getByText('Your GM has not published a recap yet.')).toBeVisible();
  });

  await test.step('an NPC shows only a public face', async () => {
    await phone.getByRole('link', { name: 'Back to the table' }).click();
    await call(page, `${api}/screen`, { type: 'show', subject: { kind: 'npc', npcId: 'orla' } });
    await expect(phone.getByRole('heading', { name: 'Greycloak' })).toBeVisible();
    await expect(phone.getByText('Wet wool, cloves')).toBeVisible();
    await expectNoAxeFindings(phone);
  });

  await test.step('the next night opens with what was left', async () => {
    await page.goto(home);
    const strip = region(page, 'Last time');
    await expect(strip.getByRole('link', { name: 'Recap of session 1' })).toBeVisible();
    await expect(button(strip, '1 open thread')).toBeVisible();
    await expect(button(strip, '1 reward not granted')).toBeVisible();
    expect((await strip.boundingBox()).height).toBeLessThan(48);

    await button(strip, '1 reward not granted').click();
    await button(strip, 'Grant The widow’s purse').click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Grant/ })
      .first()
      .click();
    await expect(button(strip, 'No reward left')).toBeVisible();
    await expectNoAxeFindings(page);

    await button(strip, 'Resume').click();
    await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  });
});
