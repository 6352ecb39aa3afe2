import { expect, type Page } from '@playwright/test';
import { call } from './api';

/** A new Oddwater campaign with nobody in it, open on its one-sheet. Gives its id. */
export async function openOddwater(page: Page, name = 'Low Water'): Promise<string> {
  const { id } = await call(page, '/api/campaigns', { name, ruleSet: 'oddwater' });
  await page.goto(`/campaigns/${id}`);
  await expect(page.getByRole('navigation', { name: 'Campaign' })).toBeVisible();
  return id;
}
