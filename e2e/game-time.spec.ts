import { keepRecords } from '../lib/places/testing/keep';
import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  region,
  signUp,
  test,
} from './support';
import { addRecords, screenPath } from './support/players-map';
import { expectNoScrolling } from './support/screen';

const SHEET = { level: 1, ac: 14, maxHp: 20, initiative: 2, passivePerception: 13 };

test('a condition on the clock runs down through a rest, and ends', async ({ page, app }) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'Low Tide', ruleSet: 'fifth' });
  await command(page, id, { type: 'hero.add', name: 'Pim', sheet: SHEET });
  await page.goto(`/campaigns/${id}/party`);

  await button(page, 'Condition').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Condition' }).fill('Poisoned');
  await dialog.getByLabel('Lasts').selectOption('A number of ten-minute turns');
  const count = dialog.getByRole('textbox', { name: 'Ten-minute turns' });
  await count.fill('0');
  await count.press('Enter');
  await expect(dialog).toContainText('Ten-minute turns must be from 1 to 9,999.');
  await expectNoAxeFindings(page);
  await count.fill('8');
  await count.press('Enter');
  await expect(page.getByText('1 h 20 min', { exact: true })).toBeVisible();

  await button(page, 'Short rest').click();
  await expect(dialog).toContainText('An hour passes on the clock.');
  await dialog.getByRole('button', { name: 'Rest' }).click();
  await expect(page.getByText('20 min', { exact: true })).toBeVisible();
  await button(page, 'Long rest').click();
  await expect(button(page, 'End Poisoned on Pim')).toBeHidden();
});

test('players see the time, the torch, the dark and their flight', async ({ page, app }) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'Low Tide', ruleSet: 'fifth' });
  await addRecords(page, id, keepRecords());
  const send = (body: object) => command(page, id, body);
  await send({ type: 'room.enter', roomId: 'hall' });
  await send({ type: 'light.new', name: 'Torch' });

  const player = await page.context().newPage();
  await player.setViewportSize({ width: 360, height: 640 });
  await player.goto(new URL(await screenPath(page, id), page.url()).href);
  const bar = region(player, 'Time and light');
  const torch = bar.getByRole('meter', { name: 'Torch' });
  await expect(bar).toContainText('Day 1, 08:00');

  await send({ type: 'clock.pass', span: 'turn' });
  await expect(bar).toContainText('Day 1, 08:10');
  await expect(torch).toHaveAttribute('aria-valuetext', '50 minutes left');
  await expectNoScrolling(player);
  await expectNoAxeFindings(player);

  await send({ type: 'clock.pass', span: 'hour' });
  await expect(bar).toContainText('In the dark');
  await expect(torch).toBeHidden();

  await expect(player.locator('[data-party]')).toHaveCount(1);
  await send({ type: 'delve.flee', isFleeing: true });
  await expect(bar).toContainText('nobody is mapping');
  await expect(player.locator('[data-party]')).toHaveCount(0);
});
