import { keepRecords } from '../lib/places/testing/keep';
import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  openOddwater,
  press,
  region,
  signUp,
  test,
} from './support';

test.use({ diceSeed: 'site-roster' });

function prepare(page, campaignId, records) {
  const saves = records.map((record) => ({ id: record.id, baseRevision: null, record }));
  return call(page, `/api/campaigns/${campaignId}/prep`, { saves });
}

const token = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}.* in \\d`) });

test('groups move, answer the alarm, fight, and keep their losses', async ({ page, app }) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { sample: 'the-honey-debt' });
  const written = {
    hall: { markdown: '## Tactics\n\nThey tip the table over.\n' },
    guards: { note: 'Dicing.' },
  };
  await prepare(
    page,
    id,
    keepRecords().map((record) => ({ ...record, ...written[record.id] })),
  );
  await command(page, id, { type: 'room.enter', roomId: 'hall' });
  await page.goto(`/campaigns/${id}/places/keep`);
  const news = page.getByRole('status', { name: 'Just now' });

  await expect(token(page, 'Watch')).toHaveAccessibleName('Watch (2) in 4. Kitchen, patrol');
  await press(page, 'n');
  await expect(news).toHaveText('Watch to 5. Chapel');
  await expect(button(page, 'Day 1, 08:10')).toBeVisible();
  await press(page, 'Control+z');
  await expect(button(page, 'Day 1, 08:00')).toBeVisible();
  await expect(news).toHaveText('Undone: passing a turn');

  await token(page, 'Priests').click();
  await press(page, '3', 'Escape');
  await expect(token(page, 'Priests')).toHaveAccessibleName('Priests in 6. Hidden vault');
  await token(page, 'Watch').dragTo(token(page, 'Priests'), { targetPosition: { x: 20, y: 4 } });
  await expect(news).toHaveText('Watch to 6. Hidden vault');

  await press(page, 'a');
  await expect(region(page, 'Alarm')).toContainText('Guards coming, next door');
  await press(page, 'a');
  await expect(region(page, 'With the party')).toContainText('Guards (4)');
  await expectNoAxeFindings(page);

  await press(page, 'x');
  await page.getByText('2 groups out of earshot').click();
  await page.getByLabel('Watch joins').selectOption('Round 4');
  await button(page, 'Begin').click();
  await expect(region(page, 'The room')).toContainText(/They tip the table over.*Dicing/);
  await expect(page.getByText('Watch, from 6. Hidden vault, in round 4')).toBeVisible();

  await page.getByRole('link', { name: 'Room 2' }).click();
  await expect(button(page, 'Back to the fight')).toBeVisible();
  await press(page, 'n');
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  await expect(button(page, 'Day 1, 08:00')).toBeVisible();

  await button(page, 'Goblin A').click();
  await press(page, 'd');
  await page.getByRole('dialog').getByRole('textbox').first().fill('50');
  await press(page, 'Enter');
  await button(page, 'End fight').click();
  await expect(page.getByRole('list', { name: 'Losses' })).toContainText('Guards: 1 lost');
  await page.getByRole('link', { name: 'Back to room 2' }).click();
  await expect(region(page, 'Who is here')).toContainText('3 of 4 Goblins left');
});

test('a patrol is written, given a night post and wiped out, in Oddwater', async ({
  page,
  app,
}) => {
  await signUp(page, app);
  const id = await openOddwater(page);
  await prepare(
    page,
    id,
    keepRecords().filter(({ kind }) => kind !== 'group'),
  );
  await page.goto(`/campaigns/${id}/places/keep?view=roster`);

  await button(page, 'Add a group').click();
  await page.getByLabel('Label').fill('Lookouts');
  await page.getByRole('combobox', { name: 'Add a creature' }).fill('3 bramblings');
  await page.getByRole('listbox').getByRole('option').first().click();
  await page.getByLabel('Starting room').selectOption('1. Gatehouse');
  await page.getByLabel('How it moves').selectOption('Patrol');
  await button(page, 'Add a stop').click();
  await page.getByRole('combobox', { name: 'Room', exact: true }).fill('barr');
  await press(page, 'Enter');
  await expect(page.getByText('Its round takes 4 turns: 1 → 2 → 3 → 2 → 1')).toBeVisible();
  await page.getByLabel('It has another post').check();
  await page
    .getByRole('group', { name: 'Night' })
    .getByLabel('Starting room')
    .selectOption('7. Crypt');
  await button(page, 'Add group').click();

  const row = page.getByRole('row', { name: 'Lookouts' });
  await expect(button(row, '1. Gatehouse')).toBeVisible();
  await button(page, 'Night').click();
  await expect(button(row, '7. Crypt')).toBeVisible();
  await expectNoAxeFindings(page);

  await button(row, 'More for Lookouts').click();
  await page.getByRole('menuitem', { name: 'Recount' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('0');
  await press(page, 'Enter');
  await expect(row).toContainText('Wiped out');

  await button(page, 'Day 1, 08:00').click();
  await page.getByRole('menuitem', { name: 'Set the clock' }).click();
  await page.getByLabel('Time', { exact: true }).fill('9 pm');
  await press(page, 'Enter');
  await expect(button(page, 'Day 1, 21:00')).toBeVisible();
});
