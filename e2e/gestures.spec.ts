import {
  button,
  connectScreen,
  expect,
  expectSaved,
  expectUp,
  openLair,
  press,
  region,
  row,
  signUp,
  test,
} from './support';

test.use({ diceSeed: 'gestures' });

/** The page does the counting, so a click hidden in a helper counts too. A chord is one key. */
function countInPage() {
  const count = () => (sessionStorage.gestures = Number(sessionStorage.gestures ?? 0) + 1);
  const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];
  addEventListener('pointerdown', count, true);
  addEventListener('keydown', ({ key }) => MODIFIERS.includes(key) || count(), true);
}

test(
  'each common task takes no more gestures than promised',
  { tag: '@night' },
  async ({ page, app, openWindow }) => {
    async function takes(gestures: number, task: string, steps: () => Promise<void>) {
      await page.evaluate(() => (sessionStorage.gestures = 0));
      await test.step(task, steps);
      expect(await page.evaluate(() => Number(sessionStorage.gestures)), task).toBe(gestures);
    }
    async function passTo(name: string) {
      while ((await row(page, name).getAttribute('aria-current')) !== 'true') {
        await press(page, 'n');
        await expectSaved(page);
      }
    }
    const event = region(page, 'Latest event');

    await page.addInitScript(countInPage);
    await signUp(page, app);
    await openLair(page, { ogre: 3, dretch: 3 });
    const tv = await connectScreen(page, await openWindow());

    await takes(1, 'show a read-aloud', async () => {
      await button(page.getByRole('main'), 'Show players').click();
      await expect(tv.getByText('a hall of cooling slag')).toBeVisible();
    });

    await takes(2, 'start a prepared fight', async () => {
      await button(page, 'Start fight').click();
      await press(page, 'Enter');
      await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
      await expect(row(page, 'Dretch C')).toContainText('18 / 18');
    });

    await passTo('Ogre A');
    await takes(2, 'a monster attacks a hero', async () => {
      await press(page, '1');
      await button(page, 'Yevane').click();
      await expect(event).toContainText('d20 (8) + 6 = 14 vs AC 14');
      await expect(row(page, 'Yevane')).toContainText('76 / 87');
    });

    await takes(4, 'type 12 damage', async () => {
      await row(page, 'Pim').getByText('75 / 75').click();
      await press(page, '1', '2', 'Enter');
      await expect(row(page, 'Pim')).toContainText('63 / 75');
    });

    await takes(1, 'take back a mistake', async () => {
      await press(page, 'Control+z');
      await expect(row(page, 'Pim')).toContainText('75 / 75');
    });

    await press(page, 'Escape');
    await passTo('Marrow');
    await expectUp(page, 'Marrow');
    await takes(10, 'a saved fireball on six monsters', async () => {
      await press(page, '1', 'x', 'x', 'x', 'x', 'x', 'x', '2', '8', 'Enter');
      await expect(event).toContainText('Marrow casts Fireball on 6 targets');
      await expect(event).toContainText(
        'Dretch A and B: each saves against Fireball, takes 7 fire',
      );
      await expect(event).toContainText('Dretch C fails to save against Fireball, takes 14 fire');
      await expect(row(page, 'Ogre C')).toContainText('31 / 59');
    });

    await press(page, 'X', 'd', '9', '9', 'Enter');
    await button(page, 'End fight').click();
    await takes(1, "award a finished fight's XP", async () => {
      await button(page, 'Award 1,500 XP').click();
      await expect(page.getByText('XP awarded')).toBeVisible();
    });
  },
);
