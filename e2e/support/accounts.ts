import { expect, type Page } from '@playwright/test';
import type { App } from '../../scripts/harness/app';

export const FIRST_GM = { name: 'Ada', password: 'lantern and rope' };

async function submitCredentials(page: Page, button: string, gm: typeof FIRST_GM) {
  await page.getByLabel('Name').fill(gm.name);
  await page.getByLabel('Password').fill(gm.password);
  await page.getByRole('button', { name: button }).click();
}

export function expectHome(page: Page) {
  return expect(page.getByRole('button', { name: 'New campaign' })).toBeVisible();
}

/** Makes an account from a one-time link, and lands on the home page. */
export async function join(page: Page, link: string, gm: typeof FIRST_GM) {
  await page.goto(link);
  await submitCredentials(page, 'Create account', gm);
  await expectHome(page);
}

export function signUp(page: Page, app: App) {
  return join(page, app.firstLink, FIRST_GM);
}

export async function trySignIn(page: Page, gm = FIRST_GM) {
  await page.goto('/sign-in');
  await submitCredentials(page, 'Sign in', gm);
}

/** The first GM makes an invitation link on the account page. */
export async function createInvitation(page: Page) {
  await page.goto('/account');
  // This button is disabled until the page's script has loaded.
  await expect(page.getByRole('button', { name: 'Change password' })).toBeEnabled();
  await page.getByRole('button', { name: 'Create an invitation link' }).click();
  return page.getByLabel('Invitation link').inputValue();
}
