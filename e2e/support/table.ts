import { expect, type Locator, type Page } from '@playwright/test';

export function button(within: Page | Locator, name: string | RegExp) {
  return within.getByRole('button', { name, exact: true });
}

export function region(page: Page, name: string) {
  return page.getByRole('region', { name, exact: true });
}

/** Follows a link in the rail. */
export async function visit(page: Page, name: string) {
  const link = page
    .getByRole('navigation', { name: 'Campaign' })
    .getByRole('link', { name })
    .first();
  await link.click();
  await expect(link).toHaveAttribute('aria-current', 'page');
}

export function expectSaved(page: Page) {
  return expect(page.getByText('Saved', { exact: true })).toBeVisible();
}

/** From the home page to the sample's one-sheet. */
export async function openSample(page: Page) {
  await button(page.getByRole('article', { name: 'The Honey Debt' }), 'Open the sample').click();
  await expect(button(page, 'Start session')).toBeVisible();
}

/** Opens the campaign's player link in another browser, and brings the GM back to the one-sheet. */
export async function connectScreen(page: Page, screen: Page) {
  await visit(page, 'Player screen');
  await screen.goto(await page.getByLabel('Player link').inputValue());
  await visit(page, 'One-sheet');
  return screen;
}

/** Presses each key in turn, as fast as the browser takes them. */
export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export function rows(page: Page) {
  return page.getByRole('list', { name: 'Order of turns' }).getByRole('listitem');
}

export function row(page: Page, name: string) {
  return rows(page).filter({ has: button(page, name) });
}

export function expectUp(page: Page, name: string) {
  return expect(row(page, name)).toHaveAttribute('aria-current', 'true');
}

/** Starts a planned fight with these initiatives, for heroes and roster lines alike. */
export async function startFight(page: Page, name: string, initiatives: Record<string, number>) {
  await button(page.getByRole('group', { name, exact: true }), 'Start fight').click();
  await page.getByText('Type the foes’ rolls too').click();
  for (const [who, initiative] of Object.entries(initiatives)) {
    await page.getByLabel(`${who}'s initiative`).fill(String(initiative));
  }
  await button(page, 'Begin').click();
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
}
