// Asks the launcher in TABLEWRIGHT_TEST_LAUNCHER for each thing that needs a file of the package
// or a native library. The arguments name the databases: `sqlite`, `postgres`.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { request, type APIRequestContext } from '@playwright/test';
import sharp from 'sharp';
import type { CreatureList } from '@/lib/formats/creature-list';
import type { AddedImage } from '@/lib/formats/image-upload';
import type { CampaignList } from '@/lib/prep/campaign';
import { App } from '../harness/app';
import { Cluster } from '../harness/cluster';

const GM = { name: 'Ada', password: 'lantern and rope' };
const SAMPLE_COUNT = 3;

async function json<T>(reply: ReturnType<APIRequestContext['get']>): Promise<T> {
  return (await (await reply).json()) as T;
}

async function signUp(api: APIRequestContext, app: App): Promise<void> {
  await api.post('/api/accounts', { data: { ...GM, token: app.firstLink.split('/').pop() } });
  const { csrfToken } = await json<{ csrfToken: string }>(api.get('/api/auth/csrf'));
  await api.post('/api/auth/callback/credentials', { form: { ...GM, csrfToken, json: 'true' } });
}

async function visitSample(api: APIRequestContext, sample: string): Promise<void> {
  const { id } = await json<{ id: string }>(api.post('/api/campaigns', { data: { sample } }));
  const campaign = `/api/campaigns/${id}`;

  const { creatures } = await json<CreatureList>(api.get(`${campaign}/creatures`));
  assert.ok(creatures.length > 0, `${sample} has no bestiary.`);

  const blank = sharp({ create: { width: 40, height: 30, channels: 3, background: 'teal' } });
  const data = await blank.png().toBuffer();
  const { image } = await json<AddedImage>(api.post(`${campaign}/images`, { data }));
  const served = await (await api.get(`${campaign}/images/${image.id}`)).body();
  assert.equal((await sharp(served).metadata()).width, 40);
}

async function tour(databaseUrl?: string): Promise<void> {
  const app = new App({ databaseUrl });
  try {
    await app.start();
    assert.equal(app.output.includes(app.dataFolder), !databaseUrl, 'It opened the wrong data.');
    const api = await request.newContext({ baseURL: app.loopbackOrigin, failOnStatusCode: true });
    await api.get('/icon.svg');
    await signUp(api, app);
    const { samples } = await json<CampaignList>(api.get('/api/campaigns'));
    assert.ok(samples.length >= SAMPLE_COUNT, 'A sample is missing.');
    for (const { id } of samples) await visitSample(api, id);
    await api.dispose();
    if (!databaseUrl) assert.ok(existsSync(app.command('backup').trim()), 'No backup was made.');
    assert.equal(await app.stop(), 0);
    assert.doesNotMatch(app.output, /Building|warn|error|⚠/i);
  } catch (error) {
    console.error(`The server printed:\n${app.output}`);
    throw error;
  } finally {
    await app.dispose();
  }
}

const databases = process.argv.slice(2);
if (databases.includes('sqlite')) await tour();
if (databases.includes('postgres')) {
  const cluster = await Cluster.create();
  try {
    await tour(await cluster.newDatabase());
  } finally {
    await cluster.dispose();
  }
}
