import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import {
  button,
  call,
  connectScreen,
  createInvitation,
  expect,
  expectNoAxeFindings,
  join,
  openLair,
  press,
  row,
  signUp,
  test,
  visit,
} from './support';

function backupRow(page, why: string) {
  return page.getByRole('table', { name: 'Backups' }).getByRole('row').filter({ hasText: why });
}

async function confirmRestore(page) {
  await Promise.all([page.waitForEvent('load'), button(page, 'Restore everything').click()]);
  await expect(page.getByText('A backup was restored', { exact: true })).toBeVisible();
}

async function hurtPim(page) {
  await row(page, 'Pim')
    .getByText(/^\d+ \/ 75$/)
    .click();
  await press(page, '1', '0', 'Enter');
}

test('a GM backs up, plays on, and goes back with other tabs and a screen open', async ({
  page,
  context,
  app,
  openWindow,
}) => {
  test.slow();
  await signUp(page, app);
  const id = await openLair(page, { ogre: 1 });
  const [{ record: session }] = (await call(page, `/api/campaigns/${id}/prep?kind=session`))
    .versions;
  const tv = await connectScreen(page, await openWindow());
  const oneSheet = `/campaigns/${id}`;
  await button(page, 'Start session').click();
  await button(page, 'Start fight').click();
  await press(page, 'Enter');
  await expect(tv.getByText('Round 1', { exact: true })).toBeVisible();

  const backups = await context.newPage();
  await test.step('a backup in round 1', async () => {
    await backups.goto('/');
    await backups.getByRole('link', { name: 'Backups' }).click();
    await button(backups, 'Back up now').click();
    await expect(backupRow(backups, 'Made by you')).toContainText('The Cinder Stair');
    await expectNoAxeFindings(backups);
  });

  const writer = await context.newPage();
  await test.step('play goes on, and one tab has words that it cannot save', async () => {
    await writer.goto(`${oneSheet}/sessions/${session.id}/prep-read`);
    await expect(button(writer, 'Edit the prep read')).toBeVisible();
    await writer.route('**/prep', (route) => route.abort());
    await writer.getByText('What moves').click();
    await expect(writer.getByRole('textbox', { name: 'The prep read' })).toBeFocused();
    await writer.keyboard.type('The ferry is late.');
    await press(writer, 'Escape');

    await page.bringToFront();
    await hurtPim(page);
    await press(page, ...'nnnnnn');
    await expect(row(page, 'Pim')).toContainText('65 / 75');
    await expect(tv.getByText('Round 2', { exact: true })).toBeVisible();
  });

  await test.step('the restore brings every window back to round 1', async () => {
    await backups.bringToFront();
    await button(backupRow(backups, 'Made by you'), 'Restore').click();
    await expectNoAxeFindings(backups);
    await confirmRestore(backups);
    await expect(row(page, 'Pim')).toContainText('75 / 75');
    await expect(page.getByText('A backup was restored, and this page')).toBeVisible();
    await expect(tv.getByText('Round 1', { exact: true })).toBeVisible();
  });

  await test.step('the unsaved words are offered, and never written', async () => {
    await expect(button(writer, 'Download them')).toBeVisible();
    await writer.unroute('**/prep');
    await expectNoAxeFindings(writer);
    await expect(writer.getByText('What moves')).toBeVisible();
    await expect(writer.getByText('The ferry is late.')).toHaveCount(0);
    const saving = writer.waitForEvent('download');
    await button(writer, 'Download them').click();
    expect(readFileSync(await (await saving).path(), 'utf8')).toContain('The ferry is late.');
    await button(writer, 'OK').click();
    await writer.close();
  });

  await test.step('play carries on from there, and ending the night backs it up', async () => {
    await page.bringToFront();
    await page.getByRole('button', { name: /^(OK|Discard them)$/ }).click();
    await press(page, ...'nnnnnn');
    await expect(tv.getByText('Round 2', { exact: true })).toBeVisible();
    await visit(page, 'One-sheet');
    await button(page, 'End session').click();
    await expect(async () => {
      await backups.reload();
      await expect(backupRow(backups, 'After a session')).toBeVisible({ timeout: 3000 });
    }).toPass();
  });

  await test.step('a downloaded file takes the restore back', async () => {
    await page.goto(`${oneSheet}/tracker`);
    await backups.bringToFront();
    const saving = backups.waitForEvent('download');
    await backupRow(backups, 'Before a restore').getByRole('link', { name: 'Download' }).click();
    const chooser = backups.locator('input[type=file]');
    const file = await (await saving).path();
    const half = readFileSync(file).subarray(0, 40_960);
    await chooser.setInputFiles({ name: 'half.db', mimeType: 'text/plain', buffer: half });
    await button(backups, 'Restore everything').click();
    await expect(backups.getByText('it is damaged. Nothing has been changed.')).toBeVisible();
    await button(backups, 'Cancel').click();

    await chooser.setInputFiles(file);
    await confirmRestore(backups);
    await expect(row(page, 'Pim')).toContainText('65 / 75');
  });

  await test.step('a backup is deleted', async () => {
    await button(backupRow(backups, 'Made by you'), 'Delete').click();
    await button(backups, 'Delete backup').click();
    await expect(backups.getByRole('dialog')).toBeHidden();
    await expect(backupRow(backups, 'After a session')).toBeVisible();
    await expect(backupRow(backups, 'Made by you')).toHaveCount(0);
  });
});

test('a damaged database stops the start, and the command that it names mends it', async ({
  page,
  app,
}) => {
  test.slow();
  await signUp(page, app);
  await openLair(page, { ogre: 1 });
  const file = app.command('backup').trim();
  expect(() => app.command('restore', file)).toThrow('Another Tablewright is using');
  await button(page, 'Start session').click();
  await expect(button(page, 'End session')).toBeVisible();

  await app.kill();
  const database = path.join(app.dataFolder, 'tablewright.db');
  truncateSync(database, 0);
  await expect(app.start()).rejects.toThrow(`tablewright.mjs" restore "${file}"`);
  expect(app.command('restore', file)).toContain('-damaged.db');
  await app.start();

  await expect(page.getByText('A backup was restored, and this page')).toBeVisible();
  await expect(button(page, 'Start session')).toBeVisible();
});

test('a failed backup is shown, and another GM is pointed to exporting', async ({
  page,
  app,
  openWindow,
}) => {
  await signUp(page, app);
  await openLair(page, { ogre: 1 });
  writeFileSync(path.join(app.dataFolder, 'backups'), 'in the way');
  await button(page, 'Start session').click();
  await button(page, 'End session').click();
  await expect.poll(() => app.output).toContain('The automatic backup failed');
  await page.goto('/');
  await page.getByRole('link', { name: 'Backups are failing' }).click();
  await expect(page.getByText('a file stands where a folder should be')).toBeVisible();

  const guest = await openWindow();
  await join(guest, await createInvitation(page), { name: 'Bo', password: 'ten foot pole' });
  await expect(page.getByRole('link', { name: 'Open the backups' })).toBeVisible();
  await expect(guest.getByRole('link', { name: 'Backups' })).toHaveCount(0);
  await guest.goto('/backups');
  await expect(guest.getByText('open its Settings and choose Export')).toBeVisible();
  await expect(button(guest, 'Back up now')).toHaveCount(0);
});
