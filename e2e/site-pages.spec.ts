import type { Page } from '@playwright/test';
import { keepRecords, rectangle } from '../lib/places/testing/keep';
import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  expectSaved,
  press,
  region,
  signUp,
  test,
} from './support';

const entry = (page: Page, name: string) => page.getByRole('article', { name, exact: true });

async function choose(page: Page, name: string, action: string) {
  await button(page, `More for ${name}`).click();
  await page.getByRole('menuitem', { name: action }).click();
  await expect(page.getByRole('menu')).toBeHidden();
}

async function campaignWith(page: Page, records: { id: string }[]) {
  const { id } = await call(page, '/api/campaigns', { name: 'Rooks', ruleSet: 'fifth' });
  const saves = records.map((record) => ({ id: record.id, baseRevision: null, record }));
  await call(page, `/api/campaigns/${id}/prep`, { saves });
  return id;
}

/** Fourteen more rooms for the keep's ground floor, each with a check or a reward. */
function cells() {
  return Array.from({ length: 14 }, (_, index) => [
    index % 2 === 0
      ? {
          kind: 'check',
          id: `thing${index}`,
          name: 'Loose flagstone',
          passive: 13,
          save: { using: 'Dex', dc: 12 },
        }
      : { kind: 'reward', id: `thing${index}`, name: 'Under the straw', coin: 1200 },
    {
      kind: 'room',
      id: `cell${index}`,
      siteId: 'keep',
      sectionId: 'halls',
      key: String(10 + index),
      name: 'Cell',
      markdown: `## On entry\n\nStraw.\n\n![[thing${index}]]`,
      outline: rectangle(2 + 4 * (index % 7), 22 + 4 * Math.floor(index / 7), 3, 3),
    },
  ]).flat();
}

test.beforeEach(({ page, app }) => signUp(page, app));

test('a site is made in one step, and the open room follows the address and the party', async ({
  page,
}) => {
  const id = await campaignWith(page, keepRecords());
  await page.goto(`/campaigns/${id}/places`);
  await expect(page.getByText('2 levels · 8 rooms · 4 groups')).toBeVisible();
  await expectNoAxeFindings(page);

  await test.step('rooms are typed straight down, with no map', async () => {
    await page.getByLabel('Name of a new site').fill('The mill');
    await press(page, 'Enter');
    await button(region(page, 'The level'), 'Add a room').click();
    for (const name of ['Loft', 'Wheel pit']) {
      await page.getByLabel('Name of a new room').fill(name);
      await press(page, 'Enter');
    }
    await press(page, 'Escape');
    await expect(region(page, 'The level').getByRole('listitem')).toHaveText([
      '1 Loft',
      '2 Wheel pit',
    ]);
    await choose(page, 'Level 1', 'Reveal every room');
    await expect(region(page, 'The level').getByRole('img', { name: 'Revealed' })).toHaveCount(2);
    await expectNoAxeFindings(page);
    await expectSaved(page);
  });

  await test.step('one key finds the party, and the entry goes where it goes', async () => {
    await command(page, id, { type: 'room.enter', roomId: 'hall' });
    await expect(page.getByRole('link', { name: 'Rook Keep' })).toBeVisible();
    await press(page, 'L');
    await expect(entry(page, '2. Great hall')).toBeVisible();
    await press(page, 'j', 'k');
    await expect(page).toHaveURL(/room=hall/);
    await command(page, id, { type: 'room.enter', roomId: 'crypt' });
    await expect(entry(page, '7. Crypt')).toBeVisible();
    await press(page, 'Control+z');
    await expect(entry(page, '2. Great hall')).toBeVisible();
  });

  await test.step('a room opened by its key outlasts a move and a reload', async () => {
    await press(page, '.');
    await page.getByRole('combobox', { name: 'Key or name' }).fill('5');
    await press(page, 'Enter');
    await command(page, id, { type: 'room.enter', roomId: 'gate' });
    await expect(button(page, 'Party: 1. Gatehouse')).toBeVisible();
    await page.reload();
    await expect(entry(page, '5. Chapel')).toBeVisible();
  });
});

test('the key is searched, and the sheet of twenty rooms prints on one page', async ({ page }) => {
  const id = await campaignWith(page, [...keepRecords(), ...cells()]);
  await page.goto(`/campaigns/${id}/places/keep?view=key`);
  await expect(page.getByRole('rowheader')).toHaveCount(22);
  await expectNoAxeFindings(page);
  await page.getByLabel('Search the key').fill('guards');
  await expect(page.getByRole('rowheader')).toHaveText(['Barracks']);
  await button(page, 'Open 3. Barracks').click();
  await expect(entry(page, '3. Barracks')).toBeVisible();
  await page.goBack();
  await expect(region(page, 'The key')).toBeVisible();

  await button(page, 'Sheet').click();
  await expect(region(page, 'Checks').getByText('Dex save DC 12')).toHaveCount(7);
  await expect(region(page, 'Creatures')).toContainText('7 HP · AC 15');
  await expectNoAxeFindings(page);
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test('an empty sheet says what will fill it, and a 26th group suggests a split', async ({
  page,
}) => {
  const band = (id: string) => ({ kind: 'group', id, siteId: 'keep', name: id });
  const bands = Array.from({ length: 25 }, (_, place) => band(`band${place}`));
  const bare = keepRecords().filter(({ kind }) => kind !== 'room' && kind !== 'group');
  const id = await campaignWith(page, [...bare, ...bands]);
  await page.goto(`/campaigns/${id}/places/keep?view=sheet`);
  await expect(page.getByText('Nothing to gather yet')).toBeVisible();
  await expectNoAxeFindings(page);

  await button(page, 'Roster').click();
  await expect(page.getByRole('row', { name: 'band24' })).toBeVisible();
  await expect(page.getByText('Consider splitting this site')).toBeHidden();
  const saves = [{ id: 'last', baseRevision: null, record: band('last') }];
  await call(page, `/api/campaigns/${id}/prep`, { saves });
  await expect(page.getByText('Consider splitting this site')).toBeVisible();
});
