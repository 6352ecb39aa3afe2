import type { Page } from '@playwright/test';
import { call, expect, expectNoAxeFindings, expectSaved, region, signUp, test } from './support';

const chip = (page: Page) => page.getByRole('button', { name: /^Readiness report/ });
const marks = (page: Page) => page.getByRole('button', { name: /^Readiness:/ });
const report = (page: Page) => page.getByRole('dialog', { name: 'Readiness' });

const SHEET = `## Where we are

Gullhaven quay, before dawn.

## Opening

## Scenes

- The empty boat

## NPCs

- Orla Venn

## Monsters

None tonight.

## Rewards

![[purse]]
`;

const READ = `## Purpose

${'Find the crew.\n\n'.repeat(30)}## Scenes

> [!read-aloud] The loft
> You smell tar. Nets hang from every beam. Roll for initiative.

^the-loft
`;

/** Writes the night behind the page's back, as another tab would. */
async function writeNight(page: Page, campaignId: string) {
  const prep = `/api/campaigns/${campaignId}/prep`;
  const [session] = (await call(page, `${prep}?kind=session`)).versions;
  const pages = (await call(page, `${prep}?kind=page`)).versions;
  const save = ({ id, revision, record }, fields) => ({
    id,
    baseRevision: revision,
    record: { ...record, ...fields },
  });
  const arc = ['Premise', 'The truth'].map((question) => ({ question, answer: 'The crew hid.' }));
  await call(page, prep, {
    saves: [
      save(session, { arc }),
      save(
        { id: 'purse', revision: null, record: { id: 'purse' } },
        { kind: 'reward', name: 'Some valuables' },
      ),
      ...pages.map((each) =>
        save(each, { markdown: each.record.role === 'one-sheet' ? SHEET : READ }),
      ),
    ],
  });
}

test('findings are marked, mended, dismissed and restored, and keep out of play', async ({
  page,
  app,
}) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'The Quay', ruleSet: 'fifth' });
  await page.goto(`/campaigns/${id}`);
  await expect(chip(page)).toHaveText('A fresh page');
  await expect(marks(page)).toHaveCount(0);

  await writeNight(page, id);
  await expect(chip(page)).toHaveText('3 to look at');
  await expect(marks(page)).toHaveCount(2);
  await expectNoAxeFindings(page);

  await test.step('a mark follows the writing', async () => {
    const mark = region(page, 'Opening').getByRole('button', { name: /^Readiness:/ });
    await expect(mark).toHaveAccessibleName('Readiness: Still to write');
    await page.getByRole('button', { name: 'Write the opening' }).click();
    const words = page.getByRole('textbox', { name: 'Words to read aloud' });
    await words.fill('The party sees a boat.');
    await words.press('Control+Enter');
    await expect(mark).toHaveAccessibleName('Readiness: Voice of a read-aloud');
    await mark.hover();
    await expect(report(page)).toContainText('Say “you”.');
    await expectNoAxeFindings(page);
    await report(page)
      .getByRole('button', { name: /^Dismiss/ })
      .click();
    await expect(chip(page)).toHaveText('2 to look at');
  });

  await test.step('a dismissal by keyboard can be undone', async () => {
    await marks(page).focus();
    await expect(report(page)).toContainText('It gives no amount');
    await page.keyboard.press('Enter');
    await expect(report(page).getByRole('button', { name: /^Dismiss/ })).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(marks(page)).toHaveCount(0);
    await page.keyboard.press('Control+z');
    await expect(marks(page)).toHaveCount(1);
  });

  await test.step('the list leads to the spot, on another page', async () => {
    await chip(page).click();
    await expect(report(page).getByRole('link')).toHaveText(['Some valuables', 'The loft']);
    await expect(report(page).getByRole('link').first()).toBeFocused();
    await expectNoAxeFindings(page);
    await report(page).getByRole('link', { name: 'The loft' }).click();
    await expect(page).toHaveURL(/prep-read$/);
    await expect(marks(page)).toBeFocused();
    await expect(marks(page)).toBeInViewport();
    await expect(report(page)).toContainText('“Roll for initiative” is rules talk');
    await page.keyboard.press('Escape');
    await expect(report(page)).toBeHidden();
  });

  await test.step('dismissals outlast a reload, and can be restored', async () => {
    await chip(page).click();
    await report(page)
      .getByRole('button', { name: /^Dismiss: Some valuables/ })
      .click();
    await expect(report(page).getByRole('button', { name: /^Dismiss: The loft/ })).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(report(page)).toContainText('Nothing here looks likely to trip you');
    await page.keyboard.press('Escape');
    await expectSaved(page);
    await page.goto(`/campaigns/${id}`);
    await expect(chip(page)).toHaveText('Ready');
    await chip(page).click();
    await report(page).getByText('3 findings').click();
    await report(page)
      .getByRole('button', { name: /^Restore: Some valuables/ })
      .click();
    await page.keyboard.press('Escape');
    await expect(chip(page)).toHaveText('1 to look at');
  });

  await page.emulateMedia({ media: 'print' });
  await expect(chip(page).or(marks(page))).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });
  await expect(chip(page).or(marks(page))).toHaveCount(2);
  await page.getByRole('button', { name: 'Start session' }).click();
  await expect(chip(page).or(marks(page))).toHaveCount(0);
});
