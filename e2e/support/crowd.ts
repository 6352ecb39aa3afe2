import { expect, type Page } from '@playwright/test';
import { Crowd, SIXTY } from '../../scripts/harness/crowd';
import { call } from './api';

export { LAIR_FIGHT, SCATTERED, SIXTY } from '../../scripts/harness/crowd';

/** The tracker of a new campaign, in a fight of five heroes and these foes, with some secrets. */
export async function openCrowd(page: Page, foes = SIXTY) {
  const { id } = await call(page, '/api/campaigns', { name: 'The Cinder Stair', ruleSet: 'fifth' });
  const crowd = await Crowd.at((path, body) => call(page, path, body), id);
  await crowd.addHeroes();
  await crowd.startFight(foes, { hasSecrets: true });

  await page.goto(`/campaigns/${id}/screen`);
  const link = await page.getByLabel('Player link').inputValue();
  await page.goto(`/campaigns/${id}/tracker`);
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  return { id, link };
}
