import { customAlphabet } from 'nanoid';
import type { Table } from '@/lib/engine/actors';
import type { Command } from '@/lib/engine/commands';
import type { LogEntry } from '@/lib/engine/log';
import type { Rulebook } from '@/lib/engine/rule-set';
import type { TableUpdate } from '@/lib/formats/table-update';
import type { ScreenAction, ScreenStatus } from '@/lib/screen/showing';
import { ApiError, serversReason } from './api';
import { dismissNotice, notify, shownRefusals } from './notices';
import { Store } from './store';
import { applyUpdate, type TableCopy } from './table-copy';
import type { TableHost } from './table-host';

/** A function is turned into a command only when its turn comes. Null lets the gesture go. */
export type Gesture = Command | ((table: Table) => Command | null);
export type ScreenGesture = ScreenAction | ((screen: ScreenStatus) => ScreenAction);

export interface SendOptions {
  /** Asks for every roll to be typed. */
  realDice?: boolean;
  /** The caller shows a refusal itself. */
  quiet?: boolean;
}

export type SendResult = { ok: true; entry: LogEntry } | { ok: false; reason: string };

export interface QueueStatus {
  /** Gestures that the server has yet to acknowledge. */
  waiting: number;
  isOffline: boolean;
  /** Why, when it is the server that says so: its disk is full, or its database is away. */
  trouble?: string;
}

const RETRY_MS = 700;
/** No answer, a proxy with nothing behind it, a database that is away, or a full disk. */
const MAY_PASS = new Set([0, 502, 503, 504, 507]);

// crypto.randomUUID is missing on plain http, which is how a LAN is served.
export const newCommandId = customAlphabet('abcdefghijklmnopqrstuvwxyz0123456789', 14);

export function reasonFor(error: unknown): string {
  return error instanceof ApiError ? error.message : 'Something went wrong, and that was not done.';
}

/**
 * Sends the GM's gestures one at a time, each on the revision that the one before left, so that
 * nothing typed quickly is dropped and nothing is done twice.
 */
export class TableQueue {
  readonly copy = new Store<TableCopy | null>(null);
  readonly status = new Store<QueueStatus>({ waiting: 0, isOffline: false });
  private tail: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: TableHost,
    private readonly rules: Rulebook,
  ) {}

  readonly send = (gesture: Gesture, options: SendOptions = {}): Promise<SendResult> => {
    // Taken now, so that a gesture typed ahead cannot clear a refusal before it has been read.
    const outdated = shownRefusals();
    return this.enqueueGesture(async (copy): Promise<SendResult> => {
      const command = typeof gesture === 'function' ? gesture(copy.table) : gesture;
      if (!command) return { ok: false, reason: '' };
      const { realDice } = options;
      const envelope = { id: newCommandId(), revision: copy.revision, command, realDice };
      const { entry, update } = await this.request(() => this.host.play(envelope));
      this.take(update);
      outdated.forEach(dismissNotice);
      return { ok: true, entry };
    }).catch((error: unknown) => {
      const reason = reasonFor(error);
      if (!options.quiet) notify(reason, 'refusal');
      return { ok: false, reason };
    });
  };

  readonly act = (gesture: ScreenGesture): Promise<void> =>
    this.enqueueGesture(async (copy) => {
      const action = typeof gesture === 'function' ? gesture(copy.screen) : gesture;
      this.copy.set({ ...copy, screen: await this.request(() => this.host.act(action)) });
    }).catch((error: unknown) => notify(reasonFor(error)));

  /** For a request that is no command but must keep its place among them, such as a save. */
  ask<Reply>(request: () => Promise<Reply>): Promise<Reply> {
    return this.enqueueGesture(() => this.request(request));
  }

  /** Fetches the whole table, unless this tab turns out to have that revision already. */
  refresh(revision = Infinity): Promise<void> {
    return this.enqueue(async () => {
      if (revision <= (this.copy.get()?.revision ?? -1)) return;
      this.take(await this.request(() => this.host.read()));
    });
  }

  /** Runs once every gesture made so far has been answered, and before any later one. */
  inTurn(work: () => void): Promise<void> {
    return this.enqueue(async () => work());
  }

  private take(update: TableUpdate): void {
    this.copy.set(applyUpdate(this.copy.get(), update, this.rules));
  }

  private enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.tail.then(work);
    this.tail = result.catch(() => undefined);
    return result;
  }

  private enqueueGesture<Result>(work: (copy: TableCopy) => Promise<Result>): Promise<Result> {
    this.report({ waiting: this.status.get().waiting + 1 });
    return this.enqueue(async () => {
      try {
        const copy = this.copy.get();
        if (!copy) throw new ApiError(0, 'The table has not opened yet.');
        return await work(copy);
      } catch (error) {
        const isStale = error instanceof ApiError && error.status === 409;
        if (isStale) this.take((error.body as { update: TableUpdate }).update);
        throw error;
      } finally {
        this.report({ waiting: this.status.get().waiting - 1 });
      }
    });
  }

  /** Tries the very same request until the server answers. */
  private async request<Reply>(ask: () => Promise<Reply>): Promise<Reply> {
    try {
      for (;;) {
        try {
          return await ask();
        } catch (error) {
          if (!(error instanceof ApiError && MAY_PASS.has(error.status))) throw error;
          this.report({ isOffline: true, trouble: serversReason(error) });
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
      }
    } finally {
      this.report({ isOffline: false, trouble: undefined });
    }
  }

  private report(change: Partial<QueueStatus>): void {
    this.status.set({ ...this.status.get(), ...change });
  }
}
