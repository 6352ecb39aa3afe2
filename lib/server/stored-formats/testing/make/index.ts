// What `npm run fixtures` runs. The clock, the dice, ids and secrets are all fixed, so the same
// code makes the same bytes.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gzipSync } from 'fflate';
import Database from 'libsql';
import { expect, test, vi } from 'vitest';
import { FORMAT_VERSION } from '@/lib/formats/stored-json';
import { createGm } from '../../../accounts/create-gm';
import { inviteFirstGm, inviteGm } from '../../../accounts/invites';
import { listSamples } from '../../../campaigns/samples';
import { exportOf } from '../../../campaigns/testing/transfer';
import { openDataFolder } from '../../../data-folder';
import { closeDatabase, db } from '../../../database/database';
import { checksum, shippedMigrations } from '../../../database/migrations';
import { databaseFile } from '../../../environment';
import { issueCode } from '../../../screen/tv-code';
import { signedIn } from '../../../testing/gm';
import { factsOf, loaded, playOn, retraced } from '../facts';
import { madeKeysOf } from '../made-keys';
import { tabOn } from '../open-fixture';
import { storedShapes } from '../shapes';
import { valuesOf } from '../values';
import { playHoneyDebt } from './honey-debt';
import { startSample } from './playing-tab';
import { playRiverGivesNotice } from './river-gives-notice';
import { playSiegeGoesOn } from './siege-goes-on';

vi.mock('nanoid', async (original) => {
  const { seededDice } = await import('@/lib/dice');
  const customAlphabet = (letters, length) => {
    const roll = seededDice(letters);
    return () => Array.from({ length }, () => letters[roll(letters.length) - 1]).join('');
  };
  return { ...(await original()), customAlphabet };
});

vi.mock('../../../entropy', async (original) => {
  let made = 0;
  return { ...(await original()), newToken: () => `fixture-token-${(made += 1)}`.padEnd(32, '-') };
});

vi.mock('node:crypto', async (original) => ({
  ...(await original()),
  randomBytes: (size) => Buffer.alloc(size, 'salt'),
}));

const GMS = [
  { name: 'Åsa Brandt', password: 'a long walk to the ferry' },
  { name: 'Tobias', password: 'the second keeper of the bees' },
];

const PLAYS = [
  { sample: 'the-honey-debt', owner: 0, play: playHoneyDebt },
  { sample: 'the-river-gives-notice', owner: 0, play: playRiverGivesNotice },
  { sample: 'the-siege-goes-on', owner: 1, play: playSiegeGoesOn },
];

function keep(file: string, contents: string | Uint8Array) {
  const bytes = Buffer.from(contents);
  const kept = file.endsWith('.gz') ? gzipSync(bytes, { level: 9, mtime: 0 }) : bytes;
  writeFileSync(path.join(process.env.TABLEWRIGHT_NEW_FIXTURES, file), kept);
}

/** A copy with no free pages, and with no trace of when it was really migrated. */
function tidyDatabase(folder: string) {
  const file = path.join(folder, 'tidy.db');
  const database = new Database(databaseFile());
  database.prepare('VACUUM INTO ?').run(file);
  database.close();
  const copy = new Database(file);
  copy.exec(`
    UPDATE _prisma_migrations
      SET id = migration_name, started_at = '2026-01-01 00:00:00', finished_at = '2026-01-01 00:00:00';
    VACUUM`);
  copy.close();
  return readFileSync(file);
}

function checksumsOf(dialect) {
  return Object.fromEntries(shippedMigrations(dialect).map((each) => [each.name, checksum(each)]));
}

async function makeGms() {
  const first = await createGm({ ...GMS[0], token: await inviteFirstGm() });
  const second = await createGm({ ...GMS[1], token: await inviteGm(first.id) });
  return [await signedIn(first), await signedIn(second)];
}

/** The database has been copied by now, so this may change it as the tests will change theirs. */
async function recorded({ sample, tab: played, importedFiles = [], ...story }) {
  const tab = await tabOn(played.id);
  keep(`${sample}.zip`, (await exportOf(tab)).zip);
  const { token, code } = await db().screen.findUnique({ where: { campaignId: tab.id } });
  const facts = { sample, id: tab.id, token, code, ...story, holds: await factsOf(tab) };
  const details = {
    sent: played.sent,
    importedFiles,
    keys: await madeKeysOf(tab, importedFiles),
    values: await valuesOf(tab.id),
    retraced: await retraced(tab),
    loaded: await loaded(tab),
  };
  await playOn(tab, story.playOn);
  expect(await tab.attempt(story.paidAlready)).toBe(false);
  return { facts, details };
}

test(`the samples are played, and kept as format ${FORMAT_VERSION}`, async ({ onTestFinished }) => {
  const folder = mkdtempSync(path.join(tmpdir(), 'tablewright-test-'));
  onTestFinished(async () => {
    await closeDatabase();
    rmSync(folder, { recursive: true, force: true });
  });
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2026-07-05T18:00:00Z') });
  vi.stubEnv('TABLEWRIGHT_DICE_SEED', 'fixtures');
  await openDataFolder(folder);

  const samples = listSamples().map(({ id }) => id);
  expect(
    PLAYS.map(({ sample }) => sample),
    'Each sample needs its play.',
  ).toEqual(samples);
  const gms = await makeGms();
  const stories = [];
  for (const { sample, owner, play } of PLAYS) {
    const tab = await startSample(gms[owner], sample);
    stories.push({ sample, tab, ...(await play(tab)) });
  }
  const invitation = await inviteGm(gms[0].id);
  await issueCode(stories[0].tab.id);
  keep('tablewright.db.gz', tidyDatabase(folder));

  const campaigns = [];
  for (const story of stories) campaigns.push(await recorded(story));
  const facts = {
    format: FORMAT_VERSION,
    madeAt: new Date().toISOString(),
    migrations: { sqlite: checksumsOf('sqlite'), postgres: checksumsOf('postgres') },
    gms: GMS,
    invitation,
    campaigns: campaigns.map((each) => each.facts),
  };
  const details = campaigns.map((each) => [each.facts.sample, each.details]);
  keep('facts.json', `${JSON.stringify(facts, null, 2)}\n`);
  keep('details.json.gz', JSON.stringify(Object.fromEntries(details)));
  keep('shapes.txt.gz', `${storedShapes().join('\n')}\n`);
});
