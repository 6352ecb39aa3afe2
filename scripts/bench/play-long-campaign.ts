// Fills a data folder with so many nights of real commands, and the prep for one more.
import { seededDice } from '@/lib/dice';
import type { Table } from '@/lib/engine/actors';
import type { Command } from '@/lib/engine/commands';
import { withDocuments } from '@/lib/engine/state/documents';
import { EMPTY_TABLE } from '@/lib/engine/state/table-state';
import { envelopeSchema, type TableUpdate } from '@/lib/formats/table-update';
import type { PrepRecord } from '@/lib/prep/records';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { readSample } from '@/lib/server/campaigns/samples';
import { openDataFolder } from '@/lib/server/data-folder';
import { closeDatabase, db, type Campaign } from '@/lib/server/database/database';
import { RequestError } from '@/lib/server/http';
import { saveRecords } from '@/lib/server/prep/save-records';
import { readTable } from '@/lib/server/table/read-table';
import { runCommand } from '@/lib/server/table/run-command';
import { App } from '../harness/app';
import { Crowd } from '../harness/crowd';
import { lootAndFight, type Commands } from '../harness/game-night';
import { GmClient } from '../harness/gm-client';
import { GM_NAME } from './long-campaign';
import { lastingPrep, prepOfNight, sessionIdOf } from './long-prep';

const COMMANDS_A_NIGHT = 500;

/** A table that is played with no HTTP in between. */
class DirectTable implements Table {
  state = EMPTY_TABLE;
  revision = 0;
  readonly rules = ruleSetOf({ ruleSet: 'fifth' });
  private readonly frozenValues = new Map<string, unknown>();

  constructor(private campaign: Campaign) {}

  frozen(hash: string): unknown {
    return this.frozenValues.get(hash);
  }

  async prepare(records: PrepRecord[]): Promise<void> {
    const { id } = this.campaign;
    await saveRecords(
      id,
      records.map((record) => ({ id: record.id, baseRevision: null, record })),
    );
    this.campaign = await db().campaign.findUniqueOrThrow({ where: { id } });
    this.take(await readTable(this.campaign));
  }

  /** If the rules refuse one, the GM goes on to the next. */
  async play(commands: Iterable<Command>): Promise<void> {
    for (const command of commands) {
      const { revision } = this;
      const envelope = envelopeSchema.parse({ id: `command${revision}`, revision, command });
      try {
        this.take((await runCommand(this.campaign, envelope)).update);
      } catch (error) {
        if (!(error instanceof RequestError && error.status === 422)) throw error;
      }
    }
  }

  private take(update: TableUpdate): void {
    this.state = withDocuments(this.state, update.documents);
    this.revision = update.revision;
    for (const [hash, value] of Object.entries(update.frozen)) this.frozenValues.set(hash, value);
  }
}

/** The night's scenes are played, its facts learned, and its rewards granted. */
function* story(prep: readonly PrepRecord[]): Commands {
  for (const record of prep) {
    const { id } = record;
    if (record.kind === 'scene') yield { type: 'scene.tick', sceneId: id, ticked: true };
    if (record.kind === 'reward') yield { type: 'reward.grant', rewardId: id };
    if (record.kind === 'fact') yield { type: 'fact.learn', factId: id, learned: true };
    if (record.kind === 'npc') yield { type: 'npc.meet', npcId: id, met: true };
  }
}

function* wholeNight(table: DirectTable, prep: PrepRecord[], number: number): Commands {
  const sessionId = sessionIdOf(number);
  const dice = seededDice(sessionId);
  yield { type: 'session.start', sessionId };
  yield* story(prep);
  do yield* lootAndFight({ table, prep, dice });
  while (table.revision < number * COMMANDS_A_NIGHT);
  yield { type: 'session.end', sessionId };
}

async function foundCampaign(dataFolder: string): Promise<string> {
  const app = new App({ dataFolder });
  await app.start();
  try {
    const gm = await GmClient.join(app.loopbackOrigin, app.firstLink, GM_NAME);
    const choice = { name: 'The Long Road', ruleSet: 'fifth' };
    const { id } = await gm.ask<{ id: string }>('/api/campaigns', choice);
    await (await Crowd.at((path, body) => gm.ask(path, body), id)).addHeroes();
    gm.close();
    return id;
  } finally {
    await app.stop();
  }
}

const [dataFolder = '', nightsText] = process.argv.slice(2);
const nights = Number(nightsText);
const id = await foundCampaign(dataFolder);
openDataFolder(dataFolder);
// Nobody is waiting on this copy, and a crash would only mean playing it again.
await db().$executeRaw`PRAGMA synchronous = OFF`;

const sample = readSample('the-honey-debt')?.records ?? [];
const table = new DirectTable(await db().campaign.findUniqueOrThrow({ where: { id } }));
await table.prepare(lastingPrep(sample));
for (let number = 1; number <= nights; number++) {
  const prep = prepOfNight(sample, number);
  await table.prepare(prep);
  await table.play(wholeNight(table, prep, number));
  if (number % 25 === 0) console.error(`${number} nights, ${table.revision} commands`);
}
await table.prepare(prepOfNight(sample, nights + 1));
await closeDatabase();
