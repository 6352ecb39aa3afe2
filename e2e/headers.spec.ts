import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import sharp from 'sharp';
import { call, expect, signUp, test, type App } from './support';
import { watchForFaults } from './support/fixtures';

const POLICY = 'content-security-policy';

/** Not `fetch`, which would tidy the path. */
function ask(app: App, path: string, headers = {}) {
  return new Promise<{ status; headers; body: string }>((resolve, reject) => {
    get({ host: '127.0.0.1', port: app.port, path, headers }, async (reply) =>
      resolve({ status: reply.statusCode, headers: reply.headers, body: await text(reply) }),
    ).on('error', reject);
  });
}

const nonceOf = ({ headers }) => /'nonce-([^']+)'/.exec(headers[POLICY])[1];

test('every kind of response has the headers, and none that needs https', async ({ app }) => {
  const script = /\/_next\/static\/[^"]+\.js/.exec((await ask(app, '/sign-in')).body)[0];
  const paths = ['/', '/sign-in', '/nowhere', '/api/health', '/api/campaigns', '/api/auth/csrf'];
  for (const path of [...paths, '/icon.svg', script, '/_next/static/none.js', '/screen/%E0']) {
    const { headers } = await ask(app, path);
    expect(headers, path).toMatchObject({
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'same-origin',
    });
    expect(headers[POLICY], path).toMatch(/^script-src 'self' 'nonce-\S+' 'sha256-\S+'; default-/);
    expect(headers[POLICY]).not.toMatch(/upgrade-insecure|https?:|\*/);
    expect(Object.keys(headers).join()).not.toMatch(/strict-transport|opener|agent-cluster/);
  }
});

test("a page's scripts carry a fresh nonce, which no client can choose", async ({ app }) => {
  const chosen = "script-src 'nonce-Chosen'";
  const forged = { [POLICY]: chosen, [`${POLICY}-report-only`]: chosen };
  const paths = ['/sign-in', '/sign-in', '/screen', '/nowhere', '/api/nowhere', '/screen/none'];
  const nonces = new Set();
  for (const path of paths) {
    const reply = await ask(app, path, forged);
    const inline = [...reply.body.matchAll(/<script(?![^>]* src=)([^>]*)>([^<]*)/g)];
    const ofNext = inline.filter(([, , code]) => code.includes('__next_f'));
    expect(new Set(ofNext.map(([, attributes]) => attributes)), path).toEqual(
      new Set([` nonce="${nonceOf(reply)}"`]),
    );
    expect(reply.body).not.toContain('Chosen');
    nonces.add(nonceOf(reply));
  }
  expect(nonces.size).toBe(paths.length);
});

test('the policy stops injected script, and these tests notice', async ({ browser, app }) => {
  const context = await browser.newContext();
  const faults = await watchForFaults(context, () => [app.origin]);
  const page = await context.newPage();
  await page.goto(`${app.origin}/nowhere`);
  await page.getByRole('link', { name: 'Back to your campaigns' }).click();
  await expect(page).toHaveURL(/sign-in/);
  expect(faults).toEqual([]);

  await page.evaluate(() => {
    document.body.insertAdjacentHTML('beforeend', '<img src="data:," onerror="window.ran = 1">');
    document.body.append(Object.assign(document.createElement('script'), { text: 'ran = 1' }));
    setTimeout('ran = 1');
  });
  for (const blocked of ['script-src-attr inline', 'script-src-elem inline', 'script-src eval']) {
    await expect.poll(() => faults.join()).toContain(blocked);
  }
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  await context.close();
});

test('the light theme is set before any of the app has loaded', async ({ page, app }) => {
  await signUp(page, app);
  await page.addInitScript(() => localStorage.setItem('tablewright.theme', 'light'));
  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
});

test('an uploaded image keeps its own, stricter policy', async ({ page, app }) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'Low Tide', ruleSet: 'fifth' });
  const [{ name, value }] = (await page.context().cookies()).filter(({ name }) =>
    name.endsWith('.login'),
  );
  const headers = { cookie: `${name}=${value}` };
  const create = { width: 8, height: 8, channels: 3, background: 'teal' } as const;
  const body = await sharp({ create }).png().toBuffer();
  const images = `/api/campaigns/${id}/images`;
  const added = await fetch(app.loopbackOrigin + images, { method: 'POST', headers, body });

  const image = await ask(app, `${images}/${(await added.json()).image.id}`, headers);
  expect([image.status, image.headers[POLICY]]).toEqual([200, "default-src 'none'; sandbox"]);
});

test('with no proxy named, a forwarded host is not believed', async ({ app }) => {
  const { body } = await ask(app, '/api/auth/providers', { 'x-forwarded-host': 'other.example' });
  expect(JSON.parse(body).credentials.signinUrl).toContain(`${app.loopbackOrigin}/`);
});
