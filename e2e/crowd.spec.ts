import type { Locator, Page } from '@playwright/test';
import {
  button,
  expect,
  expectNoAxeFindings,
  expectUp,
  press,
  row,
  rows,
  signUp,
  test,
} from './support';
import { LAIR_FIGHT, openCrowd, SCATTERED, SIXTY } from './support/crowd';
import { expectNoScrolling } from './support/screen';

const TV_SIZES = [
  { width: 1920, height: 1080 },
  { width: 1366, height: 768 },
];
const WHOLLY = { ratio: 0.99 };

const order = (page: Page) => page.getByRole('list', { name: 'Order of turns' });
const lineOn = (tv: Page, name: string) => tv.getByRole('listitem').filter({ hasText: name });
const selected = (page: Page) => order(page).getByRole('button', { pressed: true });

function expectSelected(page: Page, ...names: string[]) {
  const read = () => selected(page).evaluateAll((all) => all.map((each) => each.ariaLabel));
  return expect.poll(read).toEqual(names);
}

function expectOrderToFit(page: Page) {
  const overflow = ({ parentElement: box }: Element) => [
    box.scrollWidth - box.clientWidth,
    box.scrollHeight - box.clientHeight,
  ];
  return expect.poll(() => order(page).evaluate(overflow)).toEqual([0, 0]);
}

async function reach(page: Page, typed: string) {
  await press(page, '.');
  await page.getByLabel('Name or letters').fill(typed);
  await press(page, 'Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

function typeSizeOf(text: Locator) {
  return text.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
}

/** On a 55-inch TV, type of a thirty-sixth of the height is 19 mm tall. */
async function expectTvToFit(tv: Page) {
  for (const size of TV_SIZES) {
    await tv.setViewportSize(size);
    await expectNoScrolling(tv);
    for (const line of await tv.getByRole('listitem').all()) {
      await expect(line).toBeInViewport(WHOLLY);
    }
    const name = lineOn(tv, 'Old Marrow').getByText('Old Marrow');
    await expect.poll(() => typeSizeOf(name)).toBeGreaterThan(size.height / 36);
  }
  await expectNoAxeFindings(tv);
}

test('a dragon, its lair, twelve kobolds and five heroes fit, and each kobold can be singled out', async ({
  page,
  app,
  openWindow,
}) => {
  await signUp(page, app);
  const { link } = await openCrowd(page, LAIR_FIGHT);
  await expectOrderToFit(page);
  await expect(order(page).getByText('Prone D H L')).toBeVisible();
  await expect(order(page).getByText('Hidden K')).toBeVisible();
  await expect(row(page, 'Kobold F')).toContainText('Defeated');
  await expectNoAxeFindings(page);

  await test.step('by pointer', async () => {
    await button(page, 'Kobold D').click();
    await button(page, 'End Poisoned on Kobold D').click();
    await expect(row(page, 'Kobold D')).not.toContainText('Poisoned');
    await button(page, 'Kobold G').click({ modifiers: ['Shift'] });
    await expectSelected(page, 'Kobold D', 'Kobold G');
    await press(page, 'Escape');
    await button(page, /^Select every Kobold/).click();
    await expect(selected(page)).toHaveCount(10);
    await press(page, 'Escape');
  });

  await test.step('by key', async () => {
    await press(page, ...'jjjjj');
    await expectSelected(page, 'Kobold B');
    await press(page, 'k');
    await expectSelected(page, 'Kobold A');
    await press(page, 'Escape', '.');
    await page.getByLabel('Name or letters').fill('kob z');
    await press(page, 'Enter');
    await expect(page.getByRole('dialog')).toContainText('Nobody in this fight goes by that.');
    await expectNoAxeFindings(page);
    await press(page, 'Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('as the targets of an area', async () => {
    await press(page, '1');
    await reach(page, 'b d');
    // While aiming, even the HP picks its owner.
    await button(page, '9 / 9 HP. Damage Kobold J').click();
    await expectSelected(page, 'Kobold B', 'Kobold D', 'Kobold J');
    await press(page, '4', 'Enter');
    for (const letter of 'BDJ') await expect(row(page, `Kobold ${letter}`)).toContainText('5 / 9');
    await expect(row(page, 'Kobold G')).toContainText('9 / 9');
    await expectOrderToFit(page);
  });

  const tv = await openWindow();
  await tv.goto(link);
  await expectTvToFit(tv);
  await expect(lineOn(tv, 'Yevane')).toContainText('As Brown Bear');
  await expect(lineOn(tv, 'Pim').getByLabel('Death saves: 1 made, 2 failed')).toBeVisible();
  await expect(lineOn(tv, 'Kobold')).toContainText('9 of 11');
  await expect(lineOn(tv, 'Kobold').getByText('K', { exact: true })).toHaveCount(0);

  await press(page, ...'nnnnnn');
  await expectUp(page, 'Kobold B');
  await expect(tv.getByRole('status').first()).toContainText('Now: Kobold B. Next: Kobold C.');
  await expect(lineOn(tv, 'Kobold').locator('[data-up]')).toHaveText('B');

  await test.step('a mob is dragged as one, and keeps its turn', async () => {
    await order(page).getByTitle('Drag to reorder').getByText('12').hover();
    await page.mouse.down();
    const { x, y } = await row(page, 'Old Marrow').boundingBox();
    await page.mouse.move(x + 20, y + 10, { steps: 10 });
    await page.mouse.up();
    await expect(button(rows(page).last(), 'Kobold L')).toBeVisible();
    await expect(button(page, 'Select every Kobold: 10 of 12 standing')).toBeVisible();
    await expect(tv.getByRole('listitem').last()).toContainText('Kobold');
    await expectUp(page, 'Kobold B');
  });
});

test('sixty fit the tracker and the TV, and scroll on a phone', async ({
  page,
  app,
  openWindow,
}) => {
  await signUp(page, app);
  const { link } = await openCrowd(page, SIXTY);
  await expect(order(page).getByRole('button', { name: /HP\. Damage/ })).toHaveCount(60);
  await expectOrderToFit(page);
  await expectNoAxeFindings(page);

  const tv = await openWindow();
  await tv.goto(link);
  await expectTvToFit(tv);
  await press(page, 'n', 'n');
  await expect(tv.getByRole('heading', { level: 1 })).toContainText('Vorrakhal');
  await expectTvToFit(tv);

  await tv.setViewportSize({ width: 360, height: 640 });
  await press(page, ...'n'.repeat(25));
  await expectUp(page, 'Skeleton A');
  await expect(lineOn(tv, 'Skeleton').locator('[data-up]')).toBeInViewport(WHOLLY);
  expect(await tv.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectNoAxeFindings(tv);
});

test('among sixty who stand apart, the turn and the selection both stay in sight', async ({
  page,
  app,
  openWindow,
}) => {
  await signUp(page, app);
  const { link } = await openCrowd(page, SCATTERED);
  await press(page, 'n');
  await expectUp(page, 'Skeleton A');
  const pointer = button(page, 'Skeleton A is up');
  await expect(pointer).toBeHidden();

  await reach(page, 'old');
  await expect(row(page, 'Old Marrow')).toBeInViewport(WHOLLY);
  await expect(pointer).toBeInViewport(WHOLLY);
  await expectNoAxeFindings(page);
  await pointer.click();
  await expect(row(page, 'Skeleton A')).toBeInViewport(WHOLLY);
  await expect(pointer).toBeHidden();

  await press(page, 'j', 'n');
  await expectUp(page, 'Skeleton B');
  await expect(row(page, 'Skeleton B')).toBeInViewport(WHOLLY);

  const tv = await openWindow();
  await tv.goto(link);
  await expect(tv.getByRole('listitem')).toHaveCount(8);
  await expectTvToFit(tv);
});
