import { keepRecords } from '../lib/places/testing/keep';
import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  press,
  region,
  signUp,
  test,
} from './support';
import { addRecords } from './support/players-map';

const PIT = {
  kind: 'trap',
  id: 'pit',
  siteId: 'keep',
  roomId: 'hall',
  name: 'Covered pit',
  check: { save: { using: 'Dex', dc: 12 }, damage: '1d4 bludgeoning', condition: 'Prone' },
};

test('a trap is run and spent, and a hoard is added, taken and put back', async ({ page, app }) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { sample: 'the-honey-debt' });
  await addRecords(page, id, [...keepRecords(), PIT]);
  await command(page, id, { type: 'room.enter', roomId: 'hall' });
  await page.goto(`/campaigns/${id}/places/keep`);
  const dialog = page.getByRole('dialog');

  const pit = page.getByRole('group', { name: 'Covered pit', exact: true });
  await expect(pit.getByRole('alert')).toHaveText('A trap is set here.');
  await button(pit, 'Dex save DC 12').click();
  await dialog.getByRole('textbox').first().fill('2');
  await button(dialog, /^Apply/).click();
  await expect(dialog.getByRole('status').first()).toContainText(/prone/i);
  await button(dialog, 'Done').click();
  await expect(pit).toContainText('Spent');

  await button(page, 'Add more').click();
  await page.getByRole('menuitem', { name: 'A hoard' }).click();
  await dialog.getByLabel('Worth in gold').fill('640');
  await expect(dialog).toContainText('640 gp in all');
  await button(dialog, 'Add hoard').click();
  const hoards = region(page, 'Hoards');
  await expect(hoards).toContainText('640 gp');
  await expectNoAxeFindings(page);

  await button(pit, 'Set again').click();
  await button(pit, 'Sprung').click();
  await expect(pit).toContainText('Spent');

  await button(hoards, 'Take Treasure').click();
  await button(hoards, /^Taken/).click();
  await expect(dialog).toContainText('2. Great hall: Treasure');
  await button(dialog, 'Done').click();
  await expect(dialog).toHaveCount(0);
  await press(page, 'Control+z');
  await expect(button(hoards, 'Take Treasure')).toBeVisible();
});
