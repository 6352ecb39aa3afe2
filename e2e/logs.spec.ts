import path from 'node:path';
import Database from 'libsql';
import { App } from '../scripts/harness/app';
import { call, expect, FIRST_GM, signUp, test } from './support';

/** Built at run time, as a real secret is. JSON.parse quotes only ten characters. */
const SECRET = `zq${Date.now().toString(36).slice(-5)}`;
const TIME = String.raw`^\d{4}-\d\d-\d\dT[\d:.]+Z `;

function damage(app: App, sql: string) {
  const database = new Database(path.join(app.dataFolder, 'tablewright.db'));
  database.exec(`PRAGMA busy_timeout = 5000; ${sql}`);
  database.close();
}

function expectLogged(app: App, entry: string) {
  const pattern = new RegExp(TIME + entry.replace(/[[\].]/g, '\\$&'), 'm');
  return expect.poll(() => app.output).toMatch(pattern);
}

test('faults in routes, pages and signing in are logged without secrets', async ({ page, app }) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'Low Tide', ruleSet: 'fifth' });
  await page.goto(`/campaigns/${id}/screen`);
  const token = (await page.getByLabel('Player link').inputValue()).split('/').at(-1);
  const login = (await page.context().cookies()).find(({ name }) => name.endsWith('.login'));
  await page.goto('about:blank');
  const ask = (path, init = {}) =>
    fetch(app.loopbackOrigin + path, {
      headers: { cookie: `${login.name}=${login.value}` },
      ...init,
    });

  await test.step('the database quotes a value', async () => {
    const quoteName = "SELECT json_extract('{}', NEW.name)";
    damage(app, `CREATE TRIGGER quote BEFORE INSERT ON Campaign BEGIN ${quoteName}; END`);
    const body = JSON.stringify({ name: SECRET, ruleSet: 'fifth' });
    expect((await ask('/api/campaigns', { method: 'POST', body })).status).toBe(500);
    await expectLogged(app, 'POST /api/campaigns failed: ');
  });

  await test.step('a page meets stored text that is not JSON', async () => {
    damage(app, `UPDATE Campaign SET settings = '${SECRET}'`);
    expect((await ask(`/campaigns/${id}?q=${SECRET}`)).status).toBe(500);
    await expectLogged(app, 'GET /campaigns/[campaignId] failed: ');
  });

  await test.step('pages and routes whose address holds a token', async () => {
    damage(app, 'DROP TABLE Screen; DROP TABLE Invite');
    for (const [pattern, secret] of [
      ['/screen/[token]', token],
      ['/api/screen/[token]/stream', token],
      ['/join/[token]', SECRET],
    ]) {
      expect((await ask(pattern.replace('[token]', secret))).status).toBe(500);
      await expectLogged(app, `GET ${pattern} failed: PrismaClientKnownRequestError`);
    }
  });

  await test.step('Next and next-auth are sent things that they would quote', async () => {
    await ask('/sign-in', { method: 'POST', headers: { 'next-action': SECRET }, body: '[]' });
    await ask(`/screen/${SECRET}%E0`);
    await ask('/api/auth/_log', {
      method: 'POST',
      body: new URLSearchParams({ level: 'error', code: SECRET, message: SECRET }),
    });
    await ask(`/api/auth/session?callbackUrl=${SECRET}`);
    await ask('/api/auth/session', { headers: { cookie: `${login.name}=${SECRET}` } });
    await expectLogged(app, 'GET /api/auth/[...nextauth] failed: \\w*: Invalid Compact JWE');
  });

  await test.step('a fault in renewing a login does not end it', async () => {
    damage(app, 'ALTER TABLE Gm RENAME TO Gone');
    const cookies = (await ask('/api/auth/session')).headers.getSetCookie();
    expect(cookies.find((cookie) => cookie.startsWith(login.name))).toMatch(/^[^=]+=[^;]{99}/);
    await expectLogged(app, 'GET /api/auth/[...nextauth] failed: PrismaClient');
  });

  for (const secret of [SECRET, token, login.value, FIRST_GM.password]) {
    expect(app.output).not.toContain(secret);
  }
});

test('a stray rejection or exception is logged without its secret, and play goes on', async () => {
  const script = `process.on('SIGUSR2', () => {
    Promise.reject(new RangeError('${SECRET}'));
    Promise.reject('${SECRET}');
    setTimeout(() => JSON.parse('${SECRET}'));
  })`;
  const app = new App();
  process.env.NODE_OPTIONS = `--import=data:text/javascript;base64,${btoa(script)}`;
  const starting = app.start();
  delete process.env.NODE_OPTIONS;
  try {
    await starting;
    process.kill(app.processId, 'SIGUSR2');
    await expectLogged(app, 'Work outside a request failed: RangeError');
    await expectLogged(app, 'Work outside a request failed: SyntaxError: […] is not valid JSON');
    await expectLogged(app, 'A library complained: Error: unhandledRejection: […]');
    expect(app.output).not.toContain(SECRET);
    expect((await fetch(`${app.loopbackOrigin}/api/health`)).status).toBe(200);
  } finally {
    await app.dispose();
  }
});
