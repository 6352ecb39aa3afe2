import { expect } from 'vitest';
import * as historyRoute from '@/app/api/campaigns/[campaignId]/history/route';
import * as prepRoute from '@/app/api/campaigns/[campaignId]/prep/route';
import * as savesRoute from '@/app/api/campaigns/[campaignId]/saves/route';
import * as screenRoute from '@/app/api/campaigns/[campaignId]/screen/route';
import * as commandsRoute from '@/app/api/campaigns/[campaignId]/table/commands/route';
import * as tableRoute from '@/app/api/campaigns/[campaignId]/table/route';
import * as campaignsRoute from '@/app/api/campaigns/route';
import type { Command } from '@/lib/engine/commands';
import type { HistoryRow } from '@/lib/engine/history';
import { balanceOf } from '@/lib/engine/ledger/holdings';
import { withDocuments } from '@/lib/engine/state/documents';
import { activeFight, EMPTY_TABLE } from '@/lib/engine/state/table-state';
import type { SaveList } from '@/lib/formats/saves';
import type { CommandReply, TableUpdate } from '@/lib/formats/table-update';
import { SHEET } from '@/lib/rulesets/fifth/testing';
import { db } from '../database/database';
import { IS_LIVE, toHistoryRow } from '../history/history-rows';
import type { RouteHandler } from '../http';
import { forgetTable } from '../table/open-table';
import { makeGm, type TestGm } from './gm';
import { callRoute } from './request';

/** Ids are counted out, so that a seeded run repeats exactly. */
let commandsSent = 0;
let savesMade = 0;

async function jsonOf(response: Response) {
  const body = await response.json();
  expect(response.status, JSON.stringify(body)).toBeLessThan(300);
  return body;
}

/** A GM's tab on one campaign. It reaches the server through the route handlers alone. */
export class Tab {
  revision = 0;
  state = EMPTY_TABLE;
  /** The latest answer from the server. */
  update!: TableUpdate;

  constructor(
    readonly gm: TestGm,
    readonly id: string,
  ) {}

  call(handler: RouteHandler, options: Parameters<typeof callRoute>[2] = {}) {
    return callRoute(handler, this.gm, { params: { campaignId: this.id }, ...options });
  }

  envelope(command: Command) {
    commandsSent += 1;
    return { id: `command${commandsSent}`, revision: this.revision, command };
  }

  post(envelope: unknown) {
    return this.call(commandsRoute.POST, { body: envelope });
  }

  async deliver(envelope: unknown): Promise<CommandReply> {
    const reply = await jsonOf(await this.post(envelope));
    this.take(reply.update);
    return reply;
  }

  /** Sends each command in turn, expects it to be done, and returns the last reply. */
  async send(first: Command, ...rest: Command[]) {
    let reply = await this.deliver(this.envelope(first));
    for (const command of rest) reply = await this.deliver(this.envelope(command));
    return reply;
  }

  /** True if it is done and false if it is refused. Any other answer fails the test. */
  async attempt(command: Command) {
    const response = await this.post(this.envelope(command));
    if (response.status === 422) return false;
    this.take((await jsonOf(response)).update);
    return true;
  }

  /** The words with which the command is refused. */
  async refusal(command: Command): Promise<string> {
    const response = await this.post(this.envelope(command));
    expect(response.status).toBe(422);
    return (await response.json()).error;
  }

  async reload() {
    this.take(await jsonOf(await this.call(tableRoute.GET)));
    return this;
  }

  /** As after a restart of the server: only the database remembers anything. */
  restart() {
    forgetTable(this.id);
    return this.reload();
  }

  another() {
    return new Tab(this.gm, this.id).reload();
  }

  async screen(action: unknown) {
    return jsonOf(await this.call(screenRoute.POST, { body: action }));
  }

  /** Saves each record, whether it is new or not. */
  async prepare(...records: { id: string; [field: string]: unknown }[]) {
    const ids = records.map(({ id }) => id).join();
    const { versions } = await jsonOf(await this.call(prepRoute.GET, { query: { ids } }));
    const saves = records.map((record, index) => ({
      id: record.id,
      baseRevision: versions[index].revision || null,
      record,
    }));
    await jsonOf(await this.call(prepRoute.POST, { body: { saves } }));
  }

  async history(topic: string): Promise<HistoryRow[]> {
    return (await jsonOf(await this.call(historyRoute.GET, { query: { topics: topic } }))).rows;
  }

  /** The live history, oldest first. */
  async liveRows() {
    const where = { tableId: this.id, ...IS_LIVE };
    return (await db().historyRow.findMany({ where, orderBy: { depth: 'asc' } })).map(toHistoryRow);
  }

  async saves(): Promise<SaveList> {
    return jsonOf(await this.call(savesRoute.GET));
  }

  /** Saves the table, and returns the command that loads that save. */
  async save(slot = 'quick', name?: string) {
    savesMade += 1;
    const body = { id: `save${savesMade}`, slot, name };
    const { returnPoint } = await jsonOf(await this.call(savesRoute.POST, { body }));
    return { type: 'save.load', saveId: returnPoint.id } as const;
  }

  /** Every stored row of the table, to show that something changed none of them. */
  async everyRow() {
    return db().campaign.findUnique({
      where: { id: this.id },
      include: {
        screen: true,
        records: true,
        tables: {
          include: {
            documents: true,
            frozen: true,
            steps: true,
            log: true,
            history: true,
            saves: true,
            slots: true,
            saveRequests: true,
          },
        },
      },
    });
  }

  get fight() {
    return activeFight(this.state)!;
  }

  get scene() {
    return this.update.screen.view.scene;
  }

  get purse() {
    return balanceOf(this.state.party, 'purse', 'coin');
  }

  get xp() {
    return this.state.party.heroes.map(({ id }) => balanceOf(this.state.party, id, 'xp'));
  }

  get heroIds() {
    return this.state.party.heroes.map(({ id }) => id);
  }

  get foeIds() {
    return this.fight.combatants.filter(({ kind }) => kind === 'creature').map(({ id }) => id);
  }

  /** Pim goes on 20, Isolde on 15, and the three goblins on 10. */
  startAmbush() {
    const [pim, isolde] = this.heroIds;
    const entrants = [
      { id: pim, initiative: 20 },
      { id: isolde, initiative: 15 },
      { id: 'goblins', initiative: 10 },
    ];
    return this.send({ type: 'fight.start', plannedId: 'ambush', entrants });
  }

  private take(update: TableUpdate) {
    this.state = withDocuments(update.isWhole ? EMPTY_TABLE : this.state, update.documents);
    this.revision = update.revision;
    this.update = update;
  }
}

export async function openCampaign(body: unknown = { name: 'Saltmarsh', ruleSet: 'fifth' }) {
  const gm = await makeGm();
  const { id } = await jsonOf(await callRoute(campaignsRoute.POST, gm, { body }));
  return new Tab(gm, id).reload();
}

export const AMBUSH = {
  kind: 'fight',
  id: 'ambush',
  name: 'Ambush',
  roster: [{ id: 'goblins', creatureId: 'goblin', count: '1 + PCs' }],
};
export const BOUNTY = { kind: 'reward', id: 'bounty', name: 'Bounty', xp: 50, coin: 1000 };

export const GRANT: Command = { type: 'reward.grant', rewardId: 'bounty' };
export const UNDO: Command = { type: 'undo' };
export const REDO: Command = { type: 'redo' };
export const DISCARD: Command = { type: 'save.discard' };

/** Pim and Isolde, with the ambush and the bounty in their prep. */
export async function readyCampaign() {
  const tab = await openCampaign();
  await tab.prepare(AMBUSH, BOUNTY);
  await tab.send(
    { type: 'hero.add', name: 'Pim', sheet: SHEET },
    { type: 'hero.add', name: 'Isolde', sheet: SHEET },
  );
  return tab;
}

/** Pim is concentrating, and has just taken damage that asks him for a save. */
export async function promptedCampaign() {
  const tab = await readyCampaign();
  const targetIds = [tab.heroIds[0]];
  await tab.send({ type: 'condition.add', targetIds, name: 'Concentrating' });
  const before = tab.state;
  await tab.send({ type: 'actor.damage', targetIds, amount: '4' });
  const fail = { type: 'prompt.answer', promptId: tab.state.now.prompts[0].id, answer: 3 };
  return { tab, before, fail };
}
