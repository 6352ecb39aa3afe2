import { button, call, expect, expectNoAxeFindings, press, row, signUp, test } from './support';

const cell = (page, name) => page.getByRole('textbox', { name, exact: true });

test('a table is typed, mended, rolled from another page, shown and fought', async ({
  page,
  app,
}) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { sample: 'the-honey-debt' });
  const creatures = [{ id: 'line', creatureId: 'bandit', count: '2' }];
  const rows = [{ id: 'row', from: 1, to: 1, text: 'Eel thieves', creatures }];
  const record = {
    kind: 'randomTable',
    id: 'marsh',
    name: 'Marsh secrets',
    dice: 'd1',
    rows,
    followsRows: true,
  };
  await call(page, `/api/campaigns/${id}/prep`, {
    saves: [{ id: 'marsh', baseRevision: null, record }],
  });
  await page.goto(`/campaigns/${id}/tables/marsh`);
  const grid = page.getByRole('table', { name: 'Rows of Marsh secrets' });

  await cell(page, 'New row').fill('Fog');
  await press(page, 'Enter');
  await expect(cell(page, 'New row')).toBeFocused();
  await expect(cell(page, 'Dice')).toHaveValue('d2');
  await expect(grid.getByText('50%')).toHaveCount(2);

  await cell(page, 'Dice').fill('d6');
  await press(page, 'Enter');
  await expect(grid).toContainText('Gap: no row for 3–6.');
  await cell(page, 'Range of row 1').fill('1-6');
  await press(page, 'Enter');
  await expect(grid).toContainText('Overlap: 2 is also on a row above, which comes up instead.');
  await expect(grid).not.toContainText('Gap');
  await expectNoAxeFindings(page);

  await page.getByRole('link', { name: 'Tables', exact: true }).click();
  await expect(page.getByText('2 rows to mend')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Random tables' })).toBeVisible();
  await press(page, 'Control+k');
  await page.keyboard.type('roll marsh');
  await page.getByRole('option', { name: /^Roll Marsh secrets/ }).click();
  const card = page.getByRole('status', { name: 'Latest roll' });
  await expect(card).toContainText('Eel thieves');
  await expect(card).toContainText('2 Bandits');

  const shown = page.waitForResponse(
    (reply) => reply.request().postData()?.includes('"type":"roll"') === true,
  );
  await card.getByRole('button', { name: 'Show players' }).click();
  const { view } = await (await shown).json();
  expect(view.roll).toEqual({ count: 1, text: 'Eel thieves' });

  await button(card, 'Start fight').click();
  await expect(page).toHaveURL(/tracker$/);
  await expect(row(page, 'Bandit B')).toBeVisible();
  await expect(card).toBeEmpty();
});
