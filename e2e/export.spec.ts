import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import {
  button,
  expect,
  expectNoAxeFindings,
  openLair,
  press,
  region,
  row,
  signUp,
  test,
  visit,
} from './support';

function choose(page: Page, zip: Uint8Array) {
  const file = { name: 'Campaign.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) };
  return page.locator('input[type=file]').setInputFiles(file);
}

test('a campaign is exported in mid-fight, deleted, imported, and played on', async ({
  page,
  app,
}) => {
  const pim = row(page, 'Pim');
  async function hurtPim(left: string) {
    await pim.getByText(/^\d+ \/ 75$/).click();
    await press(page, '1', '0', 'Enter');
    await expect(pim).toContainText(left);
  }

  await signUp(page, app);
  await openLair(page, { ogre: 1 });
  await button(page, 'Start fight').click();
  await press(page, 'Enter');
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  await hurtPim('65 / 75');

  await visit(page, 'Settings');
  const download = page.waitForEvent('download');
  await button(page, 'Export as a zip').click();
  const zip = readFileSync(await (await download).path());
  await expect(page.getByText('Downloaded')).toBeVisible();

  await page.goto('/');
  await button(page, /^Delete /).click();
  await expect(button(page, 'Export it first')).toBeVisible();
  await button(page, 'Delete campaign').click();
  await expect(page.getByRole('heading', { name: 'The table is yours' })).toBeVisible();

  await choose(page, zip.subarray(0, zip.length - 100));
  await expect(page.getByText('The zip is cut short')).toBeVisible();
  await press(page, 'Escape');

  await choose(page, zip);
  await expect(region(page, 'What the zip holds')).toContainText('1 open fight');
  await expectNoAxeFindings(page);
  await button(page, 'Import as a new campaign').click();
  await expect(page).toHaveURL(/\/campaigns\/\w+/);
  await page.goto(`${/\/campaigns\/\w+/.exec(page.url())?.[0]}/tracker`);
  await expect(pim).toContainText('65 / 75');
  await hurtPim('55 / 75');
});

test('Markdown from a zip runs nothing and fetches nothing, read or edited', async ({
  page,
  app,
}) => {
  const far = `${app.origin}/far.png`;
  const markdown = [
    `<img src="${far}" onerror="alert(1)">`,
    '<script>alert(2)</script>',
    '[Plain](javascript:alert(3)) [Masked](JaVa&#115;cript:alert(4)) <javascript:alert(5)>',
    `[Data](data:text/html,hello) [Honest](${app.origin}/account) ![A far map](${far})`,
    `| Cell |\n| --- |\n| ![Far](${far}) <iframe src="${far}"></iframe> |`,
    `> [!read-aloud] <b>Gate</b>\n> ![Far](${far}) [Boxed](javascript:alert(6))`,
  ].join('\n\n');
  const faults: string[] = [];
  page.on('request', (request) => request.url() === far && faults.push('A picture was fetched'));
  page.on('dialog', (dialog) => dialog.type() === 'alert' && faults.push(dialog.message()));

  async function expectOnlyText() {
    const main = page.getByRole('main');
    await expect(main).toContainText('<script>alert(2)</script>');
    await expect(main.locator('a', { hasText: 'Honest' })).toBeVisible();
    await expect(
      main.locator('img[src], script, iframe, a[href*="script:" i], a[href^="data:"]'),
    ).toHaveCount(0);
  }

  await signUp(page, app);
  await choose(
    page,
    zipSync({
      'Vault/tablewright.yaml': strToU8('format: 1\nname: <i>Traps</i>\nruleSet: fifth\n'),
      'Vault/Lore.md': strToU8(`---\nkind: canon\nid: lore\nname: Lore\n---\n${markdown}\n`),
    }),
  );
  await expect(page.getByRole('heading', { name: '<i>Traps</i>' })).toBeVisible();
  await button(page, 'Import as a new campaign').click();
  await expect(page).toHaveURL(/\/campaigns\/\w+/);
  await page.goto(`${/\/campaigns\/\w+/.exec(page.url())?.[0]}/canon/lore`);
  await expectOnlyText();
  await page.getByText('<script>alert(2)</script>').click();
  await expect(page.locator('.ProseMirror')).toBeVisible();
  await expectOnlyText();
  expect(faults).toEqual([]);
});
