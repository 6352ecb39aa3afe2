import type { Page } from '@playwright/test';
import sharp from 'sharp';
import {
  button,
  call,
  expect,
  expectNoAxeFindings,
  expectSaved,
  press,
  region,
  signUp,
  test,
} from './support';
import { dragOver } from './support/map';

async function openBlankSite(page: Page) {
  const { id } = await call(page, '/api/campaigns', { name: 'The Mill', ruleSet: 'fifth' });
  const api = `/api/campaigns/${id}`;
  const saves = [
    { kind: 'site', id: 'mill', name: 'The old mill' },
    { kind: 'level', id: 'cellar', siteId: 'mill', name: 'Cellar' },
    { kind: 'section', id: 'bins', siteId: 'mill', levelId: 'cellar', name: 'The bins' },
  ].map((record) => ({ id: record.id, baseRevision: null, record }));
  await call(page, `${api}/prep`, { saves });
  await page.goto(`/campaigns/${id}/places/mill?view=map`);
  await expect(page.getByRole('heading', { name: 'Cellar has no map yet' })).toBeVisible();

  async function stored(kind: string) {
    await expectSaved(page);
    const { versions } = await call(page, `${api}/prep?kind=${kind}`);
    return versions
      .flatMap(({ record }) => record ?? [])
      .sort((one, other) => one.name.localeCompare(other.name));
  }
  return { api, stored };
}

async function click(page: Page, ...squares: number[][]) {
  for (const square of squares) await dragOver(page, square);
}

async function name(page: Page, text: string) {
  await page.keyboard.type(text);
  await press(page, 'Enter');
}

function picture(width: number, height: number) {
  return sharp({ create: { width, height, channels: 3, background: '#cba' } })
    .png()
    .toBuffer();
}

test.beforeEach(({ page, app }) => signUp(page, app));

test('a plan is drawn, joined and changed, one undoable gesture at a time', async ({ page }) => {
  const { stored } = await openBlankSite(page);
  await expectNoAxeFindings(page);
  await button(page, 'Draw on a grid').click();

  await dragOver(page, [2.2, 3.9], [6.3, 7.1]);
  await name(page, 'Coal hole');
  await press(page, '3');
  await click(page, [10, 10], [15, 10], [17, 12], [19, 9]);
  await press(page, 'Backspace');
  await click(page, [10, 14], [10, 10]);
  await name(page, 'Wheel pit');
  await press(page, '5');
  await button(page, 'Secret door').click();
  await click(page, [4, 5], [3.3, 12.6], [12, 12]);
  expect(await stored('room')).toMatchObject([
    {
      key: '1',
      name: 'Coal hole',
      outline: [
        [2, 4],
        [6, 4],
        [6, 7],
        [2, 7],
      ],
      exits: [
        {
          isSecret: true,
          path: [
            [3.5, 7],
            [3.5, 12.5],
            [10, 12.5],
          ],
        },
      ],
    },
    {
      key: '2',
      name: 'Wheel pit',
      outline: [
        [10, 10],
        [15, 10],
        [17, 12],
        [10, 14],
      ],
    },
  ]);

  await press(page, '1');
  await click(page, [3.5, 10]);
  await page.getByRole('group', { name: 'Selected exit' }).getByLabel('Locked').check();
  await expectNoAxeFindings(page);
  const before = await stored('room');
  await dragOver(page, [4, 5], [5, 5], [6, 6]);
  await press(page, 'ArrowRight');
  expect((await stored('room'))[0].exits).toMatchObject([
    {
      isLocked: true,
      path: [
        [6.5, 8],
        [6.5, 12.5],
        [10, 12.5],
      ],
    },
  ]);

  await press(page, 'Delete');
  await expect(page.getByText('Undo brings it back')).toBeVisible();
  expect(await stored('room')).toHaveLength(1);
  await press(page, 'Control+z', 'Control+z', 'Control+z');
  expect(await stored('room')).toEqual(before);
});

test('a pasted picture becomes the map unseen, and bad files change nothing', async ({ page }) => {
  const { api, stored } = await openBlankSite(page);
  const choose = (within, name: string, buffer: Buffer) =>
    within.locator('input[type=file]').setInputFiles({ name, mimeType: 'image/png', buffer });
  await choose(page, 'notes.png', Buffer.from('Not a picture at all'));
  await expect(page.getByText('notes.png was not added. An image must be')).toBeVisible();

  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'mill.png', { type: 'image/png' }));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [...(await picture(800, 600))],
  );
  await expect(button(page, 'Rectangle')).toHaveAttribute('aria-pressed', 'true');
  await dragOver(page, [10.5, 10.5], [20.5, 15.5]);
  await name(page, 'Loft');
  await dragOver(page, [18, 12], [25, 18]);
  await name(page, 'Nook');
  await expect(page.getByText('1. Loft overlaps 2. Nook')).toBeVisible();

  await button(page, 'Picture').click();
  await choose(region(page, 'Players’ version'), 'bare.png', await picture(800, 500));
  await expect(page.getByText('bare.png was not used. It is 800 × 500')).toBeVisible();
  await page.getByLabel('Squares across').fill('80');
  await press(page, 'Enter');
  await expectNoAxeFindings(page);

  const [loft] = await stored('room');
  expect(loft.outline[0]).toEqual([expect.closeTo(21, 0), expect.closeTo(21, 0)]);
  const images = await stored('image');
  expect(images).toMatchObject([{ name: 'mill' }]);
  expect(await stored('level')).toMatchObject([
    { imageId: images[0].id, playersImageId: null, squaresAcross: 80 },
  ]);
  expect((await call(page, `${api}/table`)).screen.showing.subject).toEqual({ kind: 'party' });
});
