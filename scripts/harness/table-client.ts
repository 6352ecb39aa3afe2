import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Table } from '@/lib/engine/actors';
import type { Command } from '@/lib/engine/commands';
import type { RuleSet } from '@/lib/engine/rule-set';
import { withDocuments } from '@/lib/engine/state/documents';
import { EMPTY_TABLE } from '@/lib/engine/state/table-state';
import type { ScreenLink } from '@/lib/formats/screen-link';
import type { CommandReply, TableUpdate } from '@/lib/formats/table-update';
import type { Answer, GmClient } from './gm-client';

/** Sooner than the browser, so that a run spends its time on play. */
const RETRY_MS = 50;
const GIVE_UP_MS = 120_000;

const REFUSED = 422;

export interface Outcome {
  id: string;
  /** Null if the rules refused it. */
  reply: CommandReply | null;
  /** The status of each try that failed, with 0 for one that had no answer. */
  failures: number[];
}

/** A GM's tab on one campaign. Like the browser, it repeats a command until it has an answer. */
export class TableClient implements Table {
  state = EMPTY_TABLE;
  /** The latest answer from the server. */
  update!: TableUpdate;
  /** The command that is under way. */
  pending?: Outcome;
  /** Why the latest try that had no answer had none. */
  lastSilence?: string;

  private readonly frozenValues = new Map<string, unknown>();

  private constructor(
    readonly gm: GmClient,
    readonly id: string,
    readonly rules: RuleSet,
  ) {}

  static async open(gm: GmClient, id: string, rules: RuleSet): Promise<TableClient> {
    const table = new TableClient(gm, id, rules);
    table.take(await table.readWhole());
    return table;
  }

  get path(): string {
    return `/api/campaigns/${this.id}`;
  }

  frozen(hash: string): unknown {
    return this.frozenValues.get(hash);
  }

  /** The table as the server has it. This tab's own copy is left alone. */
  readWhole(): Promise<TableUpdate> {
    return this.gm.ask(`${this.path}/table`);
  }

  readLink(): Promise<ScreenLink> {
    return this.gm.ask(`${this.path}/screen/link`);
  }

  async send(command: Command): Promise<Outcome> {
    const outcome: Outcome = { id: randomBytes(8).toString('hex'), reply: null, failures: [] };
    const envelope = { id: outcome.id, revision: this.update.revision, command };
    this.pending = outcome;
    const { status, body } = await this.insist(envelope, outcome.failures);
    this.pending = undefined;
    if (status === REFUSED) return outcome;
    if (status !== 200) {
      const { error } = body as { error?: string };
      throw new Error(`${command.type} at revision ${envelope.revision} got ${status}: ${error}`);
    }
    outcome.reply = body as CommandReply;
    this.take(outcome.reply.update);
    return outcome;
  }

  private async insist(envelope: object, failures: number[]): Promise<Answer<unknown>> {
    const deadline = performance.now() + GIVE_UP_MS;
    while (performance.now() < deadline) {
      const answer = await this.gm
        .send(`${this.path}/table/commands`, envelope)
        .catch((error: Error) => {
          this.lastSilence = error.message;
          return null;
        });
      if (answer && answer.status < 500) return answer;
      failures.push(answer?.status ?? 0);
      await sleep(RETRY_MS);
    }
    throw new Error(`A command failed for two minutes, at last with status ${failures.at(-1)}.`);
  }

  private take(update: TableUpdate): void {
    this.state = withDocuments(update.isWhole ? EMPTY_TABLE : this.state, update.documents);
    for (const [hash, value] of Object.entries(update.frozen)) this.frozenValues.set(hash, value);
    this.update = update;
  }
}
