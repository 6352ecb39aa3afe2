import { afterEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { db } from '../database/database';
import { newId } from '../entropy';
import { callRoute, makeGm, useTestDatabase } from '../testing';
import { campaignRoute, gmRoute, publicRoute, readBytes, RequestError } from '.';

useTestDatabase();
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const echo = publicRoute({ body: z.unknown() }, ({ body }) => ({ body }));
const whoAmI = gmRoute({}, ({ gm }) => gm);
const nameCampaign = campaignRoute({}, ({ campaign }) => campaign.name);

const answer = async (pending) => {
  const response = await pending;
  return [response.status, await response.json()];
};

async function campaignOf(gm) {
  const data = { id: newId(), name: 'Tuesdays', ruleSet: 'any', settings: '{}' };
  await db().campaign.create({ data: { ...data, ownerId: gm.id, createdAt: new Date() } });
  return { params: { campaignId: data.id } };
}

describe('who may ask', () => {
  test('a GM route knows its GM, and refuses everyone else', async () => {
    const gm = await makeGm('Ada');
    expect(await answer(callRoute(whoAmI, gm))).toEqual([200, { id: gm.id, name: 'Ada' }]);
    expect((await callRoute(whoAmI, null)).status).toBe(401);
    const cutShort = { ...gm, cookie: gm.cookie.slice(0, -4) };
    expect((await callRoute(whoAmI, cutShort)).status).toBe(401);
  });

  test("another GM's campaign looks like no campaign at all", async () => {
    const [owner, other] = [await makeGm(), await makeGm()];
    const campaign = await campaignOf(owner);
    const missing = await answer(callRoute(nameCampaign, other, { params: { campaignId: 'no' } }));

    expect(await answer(callRoute(nameCampaign, owner, campaign))).toEqual([200, 'Tuesdays']);
    expect(missing[0]).toBe(404);
    expect(await answer(callRoute(nameCampaign, other, campaign))).toEqual(missing);
    expect((await callRoute(nameCampaign, null, campaign)).status).toBe(401);
  });

  test('a login that has been used still ends when it is revoked', async () => {
    const gm = await makeGm();
    const campaign = await campaignOf(gm);
    expect((await callRoute(nameCampaign, gm, campaign)).status).toBe(200);

    await db().gm.update({ where: { id: gm.id }, data: { loginEpoch: 1 } });
    expect((await callRoute(nameCampaign, gm, campaign)).status).toBe(401);
    expect((await callRoute(whoAmI, gm)).status).toBe(401);
  });

  test('a login that has been used still expires', async () => {
    const gm = await makeGm();
    expect((await callRoute(whoAmI, gm)).status).toBe(200);
    vi.setSystemTime(Date.now() + 365 * 24 * 60 * 60 * 1000);
    expect((await callRoute(whoAmI, gm)).status).toBe(401);
  });

  test.each([
    ['http://gm-laptop.local:3000', 200],
    ['http://gm-laptop.local:3001', 403],
    ['http://elsewhere.example', 403],
    ['null', 403],
  ])('a write from %s is answered %i', async (origin, status) => {
    expect((await callRoute(echo, null, { body: 1, headers: { origin } })).status).toBe(status);
  });
});

describe('bad input', () => {
  const nested = (depth) => Buffer.from('['.repeat(depth) + ']'.repeat(depth));

  test.each([
    ['broken JSON', Buffer.from('{"a":'), 'not valid JSON'],
    ['broken UTF-8', Buffer.from([0x22, 0xff, 0x22]), 'not valid JSON'],
    ['a NUL in a value', { list: ['a\0b'] }, 'NUL'],
    ['a NUL in a key', { 'a\0b': 1 }, 'NUL'],
    ['nesting past the limit', nested(65), 'at most 64 deep'],
    ['nesting far past the limit', nested(100_000), 'at most 64 deep'],
  ])('%s is refused', async (_, body, words) => {
    const [status, { error }] = await answer(callRoute(echo, null, { body }));
    expect([status, error]).toEqual([400, expect.stringContaining(words)]);
  });

  test('nesting at the limit, and text about NULs, are accepted', async () => {
    expect((await callRoute(echo, null, { body: nested(64) })).status).toBe(200);
    expect(await answer(callRoute(echo, null, { body: '\\u0000' }))).toEqual([
      200,
      { body: '\\u0000' },
    ]);
  });

  test('a NUL in the address is refused', async () => {
    const gm = await makeGm();
    const campaignId = `${(await campaignOf(gm)).params.campaignId}\0more`;
    expect((await callRoute(nameCampaign, gm, { params: { campaignId } })).status).toBe(400);
  });

  test("a schema's refusal is a sentence", async () => {
    const body = z.object({ name: z.string().min(1, 'Type a name.'), hp: z.number() });
    const route = publicRoute({ body }, () => 'saved');
    expect(await answer(callRoute(route, null, { body: { name: '', hp: 1 } }))).toEqual([
      400,
      { error: 'Type a name.' },
    ]);
    expect(await answer(callRoute(route, null, { body: { name: 'Orc', hp: '1' } }))).toEqual([
      400,
      { error: '"hp" is not valid (expected number, received string).' },
    ]);
  });

  test('a query is parsed by its schema', async () => {
    const route = publicRoute({ query: z.object({ since: z.coerce.number() }) }, (r) => r.query);
    expect(await answer(callRoute(route, null, { query: { since: '7' } }))).toEqual([
      200,
      { since: 7 },
    ]);
    expect((await callRoute(route, null, { query: { since: 'then' } })).status).toBe(400);
  });

  test('a body past the limit is refused, and the limit is named', async () => {
    expect(await answer(callRoute(echo, null, { body: 'x'.repeat(256 * 1024) }))).toEqual([
      413,
      { error: 'A request can be at most 256 kB.' },
    ]);
  });

  test('an endless upload is refused without being read to its end', async () => {
    const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1e6)) });
    const request = new Request('http://localhost', { method: 'POST', body, duplex: 'half' });
    await expect(readBytes(request, 25e6, 'an image')).rejects.toThrow(
      'An image can be at most 25 MB.',
    );
  });
});

describe('answers', () => {
  test('a refusal carries its extras, even from another copy of the module', async () => {
    vi.resetModules();
    const { RequestError: Twin } = await import('./request-error');
    expect(Twin).not.toBe(RequestError);
    const route = publicRoute({}, () => Promise.reject(new Twin(409, 'Stale.', { revision: 4 })));
    expect(await answer(callRoute(route, null))).toEqual([409, { error: 'Stale.', revision: 4 }]);
  });

  test("a fault is logged without the query's values, and the browser learns nothing", async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    const data = { tokenHash: ['hush', 'hush'].join('-') };
    const route = publicRoute({}, () => db().invite.create({ data }));

    expect(await answer(callRoute(route, null))).toEqual([
      500,
      { error: 'Something went wrong on the server.' },
    ]);
    expect(log.mock.calls.join()).toContain('forFirstGm');
    expect(log.mock.calls.join()).not.toContain('hush-hush');
  });

  test('nothing is cached unless the handler says so', async () => {
    const caching = async (result) => {
      const response = await callRoute(
        publicRoute({}, () => result),
        null,
      );
      return [response.status, response.headers.get('cache-control')];
    };
    expect(await caching(undefined)).toEqual([204, 'no-store']);
    expect(await caching(Response.redirect('http://localhost/'))).toEqual([302, 'no-store']);
    const headers = { 'Cache-Control': 'private' };
    expect(await caching(new Response('', { headers }))).toEqual([200, 'private']);
  });
});
