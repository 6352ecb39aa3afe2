import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import QRCode from 'qrcode';
import sharp from 'sharp';
import {
  button,
  call,
  connectScreen,
  createInvitation,
  expect,
  expectHome,
  expectSaved,
  expectUp,
  FIRST_GM,
  join,
  openSample,
  press,
  startFight,
  trySignIn,
  visit,
} from '../support';
import { askFrom, test } from './club';

async function fightWithScreen(page: Page, tv: Page) {
  await openSample(page);
  await connectScreen(page, tv);
  const initiatives = { Gudgeon: 20, Dagny: 15, Bailiff: 12, Fennick: 9, Ione: 6, Mabry: 3 };
  await startFight(page, 'Bailiffs at the gate', initiatives);
  await expectUp(page, 'Gudgeon');
  await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Gudgeon');
}

async function passTurnToDagny(page: Page, tv: Page) {
  await press(page, 'n');
  await expectUp(page, 'Dagny');
  await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Dagny');
}

/** Not compressed, and so three bytes to a pixel. */
async function bulkyImage(name: string, side: number) {
  const create = { width: side, height: side, channels: 3, background: 'teal' } as const;
  const image = sharp({ create }).png({ compressionLevel: 0 });
  return { name: `${name}.png`, mimeType: 'image/png', buffer: await image.toBuffer() };
}

test('a club plays a night at its https address', async ({ page, context, club, tv }) => {
  const { proxy, apps, firstLink } = club;
  const secrets = [firstLink.split('/').at(-1)];

  await test.step('http leads to https', async () => {
    const reply = await fetch(`http://127.0.0.1:${proxy.plainPort}/join/${secrets[0]}`, {
      redirect: 'manual',
    });
    expect(reply.headers.get('location')).toBe(firstLink);
  });

  await test.step('the first GM signs up, out and in', async () => {
    await join(page, firstLink, FIRST_GM);
    const invitation = await createInvitation(page);
    expect(invitation).toContain(`${proxy.origin}/join/`);
    secrets.push(invitation.split('/').at(-1));
    await tv.goto(invitation);
    await expect(button(tv, 'Create account')).toBeVisible();

    await button(page, 'Sign out').click();
    await expect(page).toHaveURL('/sign-in');
    await page.goto('/account');
    await expect(page).toHaveURL('/sign-in');
    await trySignIn(page);
    await expectHome(page);

    const cookies = await context.cookies();
    expect(cookies.map(({ name }) => name)).toContain('tablewright.login');
    expect(cookies.filter(({ secure, httpOnly }) => !secure || !httpOnly)).toEqual([]);
    expect(await (await page.reload()).allHeaders()).toMatchObject({
      'strict-transport-security': 'max-age=31536000',
      'cross-origin-opener-policy': 'same-origin',
    });
  });

  await test.step('a fight is followed on a live screen', async () => {
    await fightWithScreen(page, tv);
    await passTurnToDagny(page, tv);
    await press(page, 'j', 'd', '7', 'Enter');
    await expect(tv.getByRole('listitem').filter({ hasText: /Bailiff\s*A/ })).toContainText(
      'Bloodied',
    );
  });

  await test.step('the player link and its QR code have the public address', async () => {
    await visit(page, 'Player screen');
    const link = await page.getByLabel('Player link').inputValue();
    expect(link).toContain(`${proxy.origin}/screen/`);
    secrets.push(link.split('/').at(-1));
    const { size, data } = QRCode.create(link, { errorCorrectionLevel: 'L' }).modules;
    const drawn = await page
      .getByRole('img', { name: 'QR code' })
      .first()
      .locator('path')
      .getAttribute('d');
    const squares = [...drawn.matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => y * size + Number(x));
    expect(squares).toEqual([...data.keys()].filter((index) => data[index]));
    await button(page, 'Get a TV code').click();
    const code = await page.getByLabel('TV code').innerText();
    secrets.push(code);
    await tv.goto(`${proxy.origin}/screen?code=${code}`);
    await expect(tv).toHaveURL(link);
  });

  await test.step('an image of 23 MB is uploaded and shown', async () => {
    const image = await bulkyImage('Harbour', 2800);
    expect(image.buffer.length).toBeGreaterThan(23_000_000);
    await page.locator('input[type=file]').setInputFiles(image);
    await button(page, 'Show Harbour').click({ timeout: 90_000 });
    const picture = tv.locator('[data-scene=image] img').first();
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(1000);
  });

  await test.step("an upload past its limit is refused in Tablewright's words", async () => {
    const path = `/api${new URL(page.url()).pathname.replace(/screen$/, 'images')}`;
    const refusal = await page.evaluate(async (path) => {
      const reply = await fetch(path, { method: 'POST', body: new Blob([new Uint8Array(30e6)]) });
      return [reply.status, await reply.json()];
    }, path);
    expect(refusal).toEqual([413, { error: 'An image can be at most 25 MB.' }]);
  });

  await test.step('the campaign is exported, and imported again', async () => {
    await visit(page, 'Settings');
    const download = page.waitForEvent('download', { timeout: 90_000 });
    await button(page, 'Export as a zip').click();
    const buffer = readFileSync(await (await download).path());

    await page.goto('/');
    await expectHome(page);
    const zip = { name: 'Campaign.zip', mimeType: 'application/zip', buffer };
    await page.locator('input[type=file]').setInputFiles(zip);
    await button(page, 'Import as a new campaign').click();
    await expect(page).toHaveURL(/\/campaigns\/\w+/, { timeout: 120_000 });
  });

  await test.step('no log holds a token, even of a request that failed', async () => {
    expect(apps[0].output.replace(/.*\/join\/.*/, '')).not.toMatch(new RegExp(secrets.join('|')));
    await apps[0].kill();
    await askFrom('127.0.0.1', proxy, `/screen/${secrets[2]}`);
    await expect.poll(() => proxy.logs).toContain('GET /screen/- 502');
    expect(proxy.logs).toContain('GET /join/- 200');
    for (const secret of secrets) expect(proxy.logs).not.toContain(secret);
  });
});

test("one device's wrong passwords do not lock out another", async ({ page, club }) => {
  async function guess(device: string, password: string, forged = '') {
    const csrf = await askFrom(device, club.proxy, '/api/auth/csrf');
    const headers = {
      cookie: csrf.headers['set-cookie'].map((cookie) => cookie.split(';')[0]).join('; '),
      'content-type': 'application/x-www-form-urlencoded',
      'x-forwarded-for': forged,
      'x-tablewright-client': forged,
    };
    const form = { ...JSON.parse(csrf.body), name: FIRST_GM.name, password, json: 'true' };
    const path = '/api/auth/callback/credentials';
    const reply = await askFrom(device, club.proxy, path, headers, `${new URLSearchParams(form)}`);
    return new URL(JSON.parse(reply.body).url).searchParams.get('error');
  }

  await join(page, club.firstLink, FIRST_GM);
  await page.context().clearCookies();

  for (let count = 1; count <= 8; count++) {
    expect(await guess('127.0.0.2', 'wrong', `192.0.2.${count}`)).toContain('do not match');
  }
  expect(await guess('127.0.0.2', FIRST_GM.password, '192.0.2.99')).toContain('Too many');
  expect(await guess('127.0.0.3', FIRST_GM.password)).toBeNull();
  await trySignIn(page);
  await expectHome(page);
});

test.describe('with two processes on PostgreSQL', () => {
  test.use({ processes: 2 });

  test('a fight carries on when one of the processes that serve it dies', async ({
    page,
    club,
    tv,
  }) => {
    await join(page, club.firstLink, FIRST_GM);
    await fightWithScreen(page, tv);

    const serving = club.apps.filter(({ port }) => club.proxy.logs.includes(`:${port}\n`));
    expect(serving).toHaveLength(2);
    await serving[0].kill();
    await passTurnToDagny(page, tv);
    await expectSaved(page);
  });

  test('while the database is down the GM is told so, and loses nothing', async ({
    page,
    context,
    club,
    tv,
  }) => {
    const away = 'The server cannot reach its database just now.';
    await join(page, club.firstLink, FIRST_GM);
    await fightWithScreen(page, tv);

    await club.cluster.stop();
    await press(page, 'n');
    await expect(page.getByText(`${away} Keep this tab open`)).toBeVisible();
    await call(page, '/api/auth/session');
    const otherTab = await context.newPage();
    expect((await otherTab.goto('/')).status()).toBe(503);
    await expect(otherTab.getByText(away)).toBeVisible();

    await club.cluster.start();
    await expectUp(page, 'Dagny');
    await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Dagny');
    await button(otherTab, 'Reload the page').click();
    await expectHome(otherTab);

    const output = club.apps.map((app) => app.output).join();
    expect(output).toContain('POST /api/campaigns/[campaignId]/table/commands failed');
    expect(output).not.toContain(new URL(club.cluster.url).password);
  });
});
