import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  button,
  connectScreen,
  expect,
  expectNoAxeFindings,
  expectUp,
  openLair,
  press,
  region,
  row,
  signUp,
  startFight,
  test,
} from './support';

test.use({ diceSeed: 'spell cards' });

/** The opening of a spell or condition, as the library has it. */
function openingOf(name: string) {
  const { reference } = JSON.parse(readFileSync('generated/library/fifth.json', 'utf8'));
  return reference.find((entry) => entry.name === name).text.slice(0, 30);
}

/** Gives all the code that a page has loaded since this was called. */
function watchScripts(page: Page) {
  const bodies: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) bodies.push(response.text().catch(() => ''));
  });
  return async () => (await Promise.all(bodies)).join();
}

const cardOf = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
const pointAway = (page: Page) => page.mouse.move(0, 0);

test('spells and conditions open their cards from a stat block and the command bar', async ({
  page,
  app,
}) => {
  await signUp(page, app);
  const id = await openLair(page);
  await page.goto(`/campaigns/${id}/bestiary?creature=vorrakhal`);
  await expect(cardOf(page, 'Vorrakhal')).toContainText('Legendary actions3 a round');
  await expect(cardOf(page, 'Vorrakhal')).toContainText('Lair actionsOne a round');

  await page.goto(`/campaigns/${id}/bestiary?creature=lich`);
  const lich = cardOf(page, 'Lich');
  await test.step('a card that cannot fetch its text says so, and tries again', async () => {
    await page.route('**/reference?*', (route) => route.abort(), { times: 1 });
    await button(lich, 'fireball').hover();
    await expect(cardOf(page, 'Fireball')).toContainText('cannot be reached');
    await expect(cardOf(page, 'Fireball')).toContainText('8d6 fire, Dex save for half');
    await pointAway(page);
    await expect(cardOf(page, 'Fireball')).toBeHidden();
    await button(lich, 'fireball').hover();
    await expect(cardOf(page, 'Fireball')).toContainText(openingOf('Fireball'));
  });

  await test.step('its dice roll', async () => {
    await button(cardOf(page, 'Fireball'), '8d6').click();
    await expect(page.getByRole('status', { name: 'Latest roll' })).toContainText('Fireball');
    await pointAway(page);
    await expect(cardOf(page, 'Fireball')).toBeHidden();
  });

  await test.step('by keyboard, focus shows the card and Enter opens it over the page', async () => {
    const name = button(lich, "Melf's acid arrow");
    await name.focus();
    await expect(cardOf(page, 'Acid Arrow')).toContainText('Half the first damage on a miss');
    await press(page, 'Enter');
    await expect(page.getByRole('dialog', { name: 'Acid Arrow' })).toContainText(
      openingOf('Acid Arrow'),
    );
    await expect(cardOf(page, 'Acid Arrow')).toBeHidden();
    await expectNoAxeFindings(page);
    await press(page, 'Escape');
    await expect(name).toBeFocused();
  });

  await test.step('a long spell stays within the window', async () => {
    await button(lich, 'dominate monster').focus();
    const card = cardOf(page, 'Dominate Monster');
    await expect(card).toContainText(openingOf('Dominate Monster'));
    await expect(card.locator('..')).toBeInViewport({ ratio: 1 });
  });

  await button(lich, 'paralyzed').last().focus();
  await expect(page.getByText(openingOf('Paralyzed'))).toBeVisible();
  await expectNoAxeFindings(page);

  for (const name of ['Prismatic Wall', 'Petrified']) {
    await press(page, 'Control+k');
    await page.keyboard.type(name);
    await page.getByRole('option', { name: new RegExp(`^${name}\\s*(Spell|Condition)`) }).click();
    const dialog = page.getByRole('dialog', { name });
    await expect(dialog).toContainText(openingOf(name));
    await expect(dialog).toBeInViewport({ ratio: 1 });
    await button(dialog, 'Close').click();
  }

  await test.step('a click takes the line under it, while a newer search is still out', async () => {
    await press(page, 'Control+k');
    await page.keyboard.type('Prismatic');
    const spray = page.getByRole('option', { name: /^Prismatic Spray\s*Spell/ });
    await expect(spray).toBeVisible();
    await page.route('**/search?*', () => undefined);
    await page.keyboard.type(' W');
    await spray.click();
    await expect(page.getByRole('dialog', { name: 'Prismatic Spray' })).toBeVisible();
  });
});

test("a press casts from the tracker, a chip explains itself, and the players' screen loads no spell", async ({
  page,
  app,
  openWindow,
}) => {
  const gmScripts = watchScripts(page);
  await signUp(page, app);
  await openLair(page, { mage: 1 });
  const screen = await openWindow();
  const screenScripts = watchScripts(screen);
  await connectScreen(page, screen);
  await startFight(page, 'The lair', {
    Mage: 20,
    Isolde: 5,
    Yevane: 4,
    Marrow: 3,
    Brannoch: 2,
    Pim: 1,
  });
  await expectUp(page, 'Mage');

  const name = button(region(page, 'Spells'), 'greater invisibility');
  const card = cardOf(page, 'Greater Invisibility');
  await name.hover();
  await expect(card).toContainText('Invisible · concentration');
  await name.click();
  await expect(card).toBeHidden();
  await press(page, 'Enter');

  await button(row(page, 'Mage'), 'End Greater Invisibility on Mage').hover();
  await expect(card).toContainText(openingOf('Greater Invisibility'));
  await expect(page.getByText(openingOf('Invisible'))).toBeVisible();
  await expectNoAxeFindings(page);
  await pointAway(page);
  await expect(card).toBeHidden();
  await button(row(page, 'Mage'), 'End Concentrating on Mage').focus();
  await expect(card).toContainText(openingOf('Greater Invisibility'));

  await expect(screen.getByText('Greater Invisibility').first()).toBeVisible();
  const has = (code: string) =>
    ['Feeblemind', openingOf('Feeblemind')].map((words) => code.includes(words));
  expect(has(await gmScripts())).toEqual([true, false]);
  expect(await screenScripts()).not.toBe('');
  expect(has(await screenScripts())).toEqual([false, false]);
});
