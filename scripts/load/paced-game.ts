import { setTimeout as sleep } from 'node:timers/promises';
import type { GmNotice } from '@/lib/formats/table-update';
import type { Game } from '../harness/club';
import { StreamClient } from '../harness/stream-client';
import { comesTrue } from '../harness/waiting';

export const BEAT_MS = 1000;

/** A table on a fixed schedule. Times run from when a command was due, so a backlog counts. */
export class PacedGame {
  readonly answerTimes: number[] = [];
  /** Commands that were still unsent when the next was due. */
  late = 0;
  failedTries = 0;

  private readonly gmStream: StreamClient<GmNotice>;
  private readonly revisionsHeard: number[] = [];
  private isGreeted = false;
  private readonly viewDueAt = new Map<number, number>();
  private readonly viewLastSeenAt = new Map<number, number>();

  constructor(private readonly game: Game) {
    const { gm, path } = game.table;
    const url = `${gm.origin}${path}/stream`;
    this.gmStream = new StreamClient(url, (notice) => this.hear(notice), gm.cookie);
    for (const screen of game.screens) {
      screen.onView = ({ sequence }) => this.viewLastSeenAt.set(sequence, performance.now());
    }
  }

  get isReady(): boolean {
    return this.isGreeted && this.game.screens.every(({ latest }) => latest);
  }

  /** For each view, how long the slowest screen waited. */
  get viewTimes(): number[] {
    return [...this.viewDueAt].map(([view, due]) => (this.viewLastSeenAt.get(view) ?? NaN) - due);
  }

  async play(firstDueAt: number, commands: number): Promise<void> {
    const { table } = this.game;
    for (let beat = 0; beat < commands; beat++) {
      const dueAt = firstDueAt + beat * BEAT_MS;
      await sleep(Math.max(0, dueAt - performance.now()));
      if (performance.now() > dueAt + BEAT_MS) this.late += 1;
      const { sequence } = table.update.screen;
      const { failures } = await this.game.playOne();
      this.answerTimes.push(performance.now() - dueAt);
      this.failedTries += failures.length;
      for (const status of failures)
        console.log(`A request failed: ${status || table.lastSilence}.`);
      if (table.update.screen.sequence > sequence) this.viewDueAt.set(sequence + 1, dueAt);
    }
  }

  /** With no fault to excuse it, every stream must have carried everything. */
  async checkStreams(): Promise<void> {
    const { witness, screens } = this.game;
    const revisions = witness.acknowledged.map(({ revision }) => revision);
    await comesTrue(() => this.revisionsHeard.length >= revisions.length);
    const hasHeardAll = this.revisionsHeard.join() === revisions.join();
    witness.require(hasHeardAll, "the GM's stream did not tell of each command once, in order");
    witness.require(this.gmStream.drops === 0, "the GM's stream was dropped");
    for (const { skipped, stream } of screens) {
      witness.require(skipped === 0, `a screen missed ${skipped} views`);
      witness.require(stream.drops === 0, 'a screen was dropped');
    }
  }

  close(): void {
    this.gmStream.close();
  }

  private hear(notice: GmNotice): void {
    this.isGreeted = true;
    if (notice.type === 'table') this.revisionsHeard.push(notice.revision);
  }
}
