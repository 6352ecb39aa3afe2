import sharp from 'sharp';
import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  press,
  region,
  row,
  signUp,
  test,
  visit,
} from './support';
import { dragOver } from './support/map';
import { screenPath } from './support/players-map';

test.use({ diceSeed: 'keyed-site' });

test('three rooms are keyed on a picture, and the alarm brings a fight', async ({
  page,
  app,
  openWindow,
}) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { sample: 'the-honey-debt' });
  const tv = await openWindow({ viewport: { width: 1920, height: 1080 } });
  await tv.goto(await screenPath(page, id));
  const cutOuts = tv.locator('image[data-loaded]');
  const goTo = async (room: string) => {
    await press(page, '.');
    await page.getByRole('dialog').getByRole('combobox').fill(room);
    await press(page, 'Enter');
    await expect(page.getByRole('article', { name: room })).toBeVisible();
  };

  await test.step('the GM uploads a map, and outlines and joins three rooms', async () => {
    await visit(page, 'Places');
    await page.getByLabel('Name of a new site').fill('The toll house');
    await press(page, 'Enter');
    await expect(page.getByRole('heading', { name: /has no map yet/ })).toBeVisible();
    const create = { width: 1200, height: 600, channels: 3, background: '#c9b896' };
    const buffer = await sharp({ create }).png().toBuffer();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'toll-house.png', mimeType: 'image/png', buffer });
    await expect(button(page, 'Rectangle')).toHaveAttribute('aria-pressed', 'true');

    for (const [place, name] of ['Porch', 'Counting room', 'Bunks'].entries()) {
      await dragOver(page, [3 + place * 12, 5], [12 + place * 12, 14]);
      await page.keyboard.type(name);
      await press(page, 'Enter');
    }
    await press(page, '5');
    await dragOver(page, [7, 12], [19, 12]);
    await dragOver(page, [19, 12], [31, 12]);
    await press(page, 'd');
  });

  await test.step('the porch gets its box, and the bunks their guards', async () => {
    await goTo('Porch');
    await page.getByRole('button', { name: 'Write the read-aloud' }).click();
    await page.getByLabel('Words to read aloud').fill('A bell hangs over the door.');
    await press(page, 'Control+Enter');

    await goTo('Bunks');
    await button(page, 'Add a group').click();
    await page.getByLabel('Label').fill('Toll men');
    await page.getByRole('combobox', { name: 'Add a creature' }).fill('3 bandits');
    await page.getByRole('listbox').getByRole('option').first().click();
    await button(page, 'Add group').click();
    await expect(region(page, 'Who is here')).toContainText('3 Bandits');
  });

  await test.step('one room is revealed, and the TV has that one alone', async () => {
    await goTo('Porch');
    await button(page, 'Party enters').click();
    await expect(tv.getByRole('heading', { name: 'The toll house' })).toBeVisible();
    await expect(cutOuts).toHaveCount(1);
    await expectNoAxeFindings(page);
  });

  await test.step('the alarm reaches the bunks, and the guards come', async () => {
    await press(page, 'a');
    await expect(region(page, 'Alarm')).not.toContainText('Toll men');
    await press(page, 'a');
    await expect(region(page, 'Alarm')).toContainText('Toll men');
    await press(page, 'a');
    await expect(region(page, 'Alarm')).toContainText('Toll men coming, next door');
    await press(page, 'a');
    await expect(region(page, 'With the party')).toContainText('Toll men (3)');
  });

  await test.step('they are fought with the map on the TV, and their dead stay dead', async () => {
    await press(page, 'x');
    await button(page, 'Begin').click();
    await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
    await expect(tv.getByText('Bandit').first()).toBeVisible();
    await expect(cutOuts).toHaveCount(1);

    for (const name of ['Bandit A', 'Bandit B']) {
      await button(page, name).click();
      await press(page, 'd');
      await page.getByRole('dialog').getByRole('textbox').first().fill('11');
      await press(page, 'Enter');
      await expect(row(page, name)).toContainText('Defeated');
    }
    await button(page, 'End fight').click();
    await page.getByRole('link', { name: 'Back to room 1' }).click();
    await expect(region(page, 'Who is here')).toContainText('1 of 3 Bandits left');
    await expect(tv.getByText('Bandit')).toHaveCount(0);
    await expect(cutOuts).toHaveCount(1);
  });

  await test.step('a day passes, is undone, and the losses outlast a restart', async () => {
    await command(page, id, { type: 'clock.set', day: 1, hour: 20, minute: 0 });
    await button(page, 'Day 1, 20:00').click();
    await page.getByRole('menuitem', { name: /a day/i }).click();
    await expect(button(page, 'Day 2, 20:00')).toBeVisible();
    await expect(region(page, 'Alarm')).toBeHidden();
    await press(page, 'Control+z');
    await expect(button(page, 'Day 1, 20:00')).toBeVisible();
    await expect(region(page, 'Alarm')).toBeVisible();

    await app.restart();
    await page.reload();
    await expect(region(page, 'Who is here')).toContainText('1 of 3 Bandits left');
  });
});
