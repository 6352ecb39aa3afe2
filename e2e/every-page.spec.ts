import type { Page } from '@playwright/test';
import { call, expect, expectNoAxeFindings, signUp, test } from './support';

const SAMPLES = {
  fifth: 'the-honey-debt',
  oddwater: 'the-river-gives-notice',
  whitebox: 'the-siege-goes-on',
};

const TABLET = { width: 820, height: 1180 };
const FEWEST_PAGES = 17;

/** "/npcs/abc" and "/npcs/xyz" are the same page. */
function kindOf(path: string) {
  const [, , , part, id, ...rest] = path.split('/');
  return [part, id && 'id', ...rest].join('/');
}

/** A wide table may scroll in its own box. The page and the rail may not. */
function whatIsCutOff() {
  const rail = document.querySelector('nav[aria-label="Campaign"] > div')!;
  const pages = [document.documentElement, document.querySelector('main')!];
  return [
    ...pages.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName),
    ...(rail.scrollHeight > rail.clientHeight ? ['the rail'] : []),
  ];
}

/** Follows the campaign's links to one page of each kind. */
async function expectEveryPageSound(page: Page, campaignId: string) {
  const home = `/campaigns/${campaignId}`;
  await page.goto(home);
  await expect(page).toHaveURL(/sessions/);
  const first = new URL(page.url()).pathname;
  const found = new Map([[kindOf(first), first]]);

  // A map's iterator takes in what is added along the way.
  for (const [kind, path] of found) {
    await test.step(kind, async () => {
      await page.goto(path);
      await expect(page.getByRole('main').getByRole('heading', { level: 1 }).first()).toBeVisible();
      await expect(page.getByText(/^Opening .*…$/)).toHaveCount(0);
      await expectNoAxeFindings(page);
      expect(await page.evaluate(whatIsCutOff), kind).toEqual([]);
    });
    const links = await page
      .locator(`a[href^="${home}/"]:not([href*="/records/"])`)
      .evaluateAll((all: HTMLAnchorElement[]) => all.map(({ pathname }) => pathname));
    for (const link of links) if (!found.has(kindOf(link))) found.set(kindOf(link), link);
  }
  expect(found.size).toBeGreaterThanOrEqual(FEWEST_PAGES);
}

test.beforeEach(async ({ page, app }) => {
  test.slow();
  await signUp(page, app);
});

for (const [ruleSet, sample] of Object.entries(SAMPLES)) {
  test(`every page of an empty ${ruleSet} campaign, dark, on a laptop`, async ({ page }) => {
    const { id } = await call(page, '/api/campaigns', { name: 'Low Water', ruleSet });
    await expectEveryPageSound(page, id);
  });

  test(`every page of ${sample}, light, on a tablet`, async ({ page }) => {
    await page.setViewportSize(TABLET);
    await page.evaluate(() => localStorage.setItem('tablewright.theme', 'light'));
    const { id } = await call(page, '/api/campaigns', { sample });
    await expectEveryPageSound(page, id);
  });
}
