// The launcher answers a small command itself, and leaves a large one to Next. They must not differ.
import { call, expect, signUp, test } from './support';

/** JSON may end in spaces, so the same command can be made too large for the short cut. */
const PADDING = ' '.repeat(20_000);

/** Of the rest, the nonce in the policy changes, and Next adds a few that are its own. */
const COMPARED = ['content-type', 'cache-control', 'x-content-type-options', 'referrer-policy'];

test('a command gets the same answer whichever way it goes', async ({ page, app }) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'The Mill', ruleSet: 'fifth' });
  const cookies = await page.context().cookies();
  const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
  const { revision } = await call(page, `/api/campaigns/${id}/table`);
  const roll = { id: 'firstroll01', revision, command: { type: 'dice.roll', notation: '2d6' } };

  async function answerTo(body: string, { headers = {}, campaignId = id }) {
    const address = `${app.loopbackOrigin}/api/campaigns/${campaignId}/table/commands`;
    const response = await fetch(address, {
      method: 'POST',
      headers: { cookie, origin: app.loopbackOrigin, ...headers },
      body,
    });
    const told = COMPARED.map((name) => response.headers.get(name));
    return { status: response.status, told, body: await response.json() };
  }
  const json = (changes = {}) => JSON.stringify({ ...roll, ...changes });
  await answerTo(json(), {});

  const cases = [
    { status: 200, body: json() },
    { status: 400, body: '{"id":' },
    { status: 400, body: json({ command: { type: 'juggle' } }) },
    { status: 401, body: json(), headers: { cookie: '' } },
    { status: 403, body: json(), headers: { origin: 'http://elsewhere.test' } },
    { status: 404, body: json(), campaignId: 'no-such-campaign' },
    { status: 409, body: json({ id: 'lateroll002' }) },
  ];
  for (const { status, body, ...options } of cases) {
    const short = await answerTo(body, options);
    expect(short.status, body).toBe(status);
    expect(await answerTo(body + PADDING, options)).toEqual(short);
  }
});
