import { seededDice } from '@/lib/dice';
import { commandSchema, type CheckedCommand } from '@/lib/engine/commands';
import { openRehearsal, startedAgain, type RealTable } from '@/lib/engine/rehearsal/open-rehearsal';
import { rehearse, type Rehearsed, type Stage } from '@/lib/engine/rehearsal/rehearse';
import type { Rehearsal } from '@/lib/engine/rehearsal/state';
import type { Refused } from '@/lib/engine/run';
import { allDocuments } from '@/lib/engine/state/documents';
import { describeIssue } from '@/lib/formats/describe-issue';
import type { CommandReply, StepInfo, TableUpdate } from '@/lib/formats/table-update';
import { AT_REST, type ScreenStatus } from '@/lib/screen/showing';
import { ApiError } from '../api';
import { Store } from '../store';
import type { SentCommand, TableHost } from '../table-host';

/** All that a rehearsal is given of the campaign. Nothing here writes, so nothing can leak. */
export interface CampaignReader {
  table(): Promise<RealTable>;
  backdrop(): Promise<Pick<Stage, 'rules' | 'settings' | 'prep'>>;
  /** Undefined if the bestiary has none by that id. */
  creature(id: string): Promise<unknown>;
}

/** Where a rehearsal waits out a reload. */
export interface Shelf {
  take(): Rehearsal | null;
  put(rehearsal: Rehearsal): void;
}

const NO_SCREEN: ScreenStatus = {
  sequence: 0,
  view: { campaignName: '', scene: { kind: 'curtain' }, roll: null, hasRecaps: false },
  showing: AT_REST,
};

function nextOf(steps: Rehearsal['done']): StepInfo | null {
  const step = steps.at(-1);
  return step ? { position: step.position, commandId: step.commandId, label: step.label } : null;
}

function updateOf({ revision, take, frozen, entries, done, undone }: Rehearsal): TableUpdate {
  return {
    revision,
    isWhole: true,
    documents: allDocuments(take.state),
    frozen,
    entries,
    undo: nextOf(done),
    redo: nextOf(undone),
    screen: NO_SCREEN,
  };
}

/** Keeps a throwaway table in this tab, and answers the queue as the server would. */
export class RehearsalHost implements TableHost {
  readonly rehearsal = new Store<Rehearsal | null>(null);
  /** Set when the next read is to copy the party anew. */
  private restart: { isFresh: boolean } | null = null;

  constructor(
    private readonly campaign: CampaignReader,
    private readonly shelf: Shelf,
  ) {}

  /** It happens at the next read, so that it waits its turn behind any keys already pressed. */
  startAgain(isFresh: boolean): void {
    this.restart = { isFresh };
  }

  async read(): Promise<TableUpdate> {
    return updateOf(await this.open());
  }

  async play(sent: SentCommand): Promise<CommandReply> {
    const checked = commandSchema.safeParse(sent.command);
    if (!checked.success) throw new ApiError(400, describeIssue(checked.error.issues[0]));
    const result = await this.attempt(await this.open(), checked.data, sent);
    if (!result.ok) throw new ApiError(422, result.reason);
    return { entry: result.entry, update: updateOf(this.keep(result.rehearsal)) };
  }

  act(): Promise<ScreenStatus> {
    return Promise.reject(new ApiError(422, 'A rehearsal shows the players nothing.'));
  }

  private async open(): Promise<Rehearsal> {
    const { restart } = this;
    const known = this.rehearsal.get() ?? this.shelf.take();
    if (known && !restart) {
      this.rehearsal.set(known);
      return known;
    }
    const real = await this.campaign.table();
    const opened = openRehearsal(real, restart?.isFresh ?? false, await this.stageFor('opening'));
    if (this.restart === restart) this.restart = null;
    return this.keep(known ? startedAgain(known, opened) : opened);
  }

  private keep(rehearsal: Rehearsal): Rehearsal {
    this.rehearsal.set(rehearsal);
    this.shelf.put(rehearsal);
    return rehearsal;
  }

  /** A command's id is random, so it serves as the seed. */
  private async stageFor(commandId: string, realDice = false): Promise<Stage> {
    const backdrop = await this.campaign.backdrop();
    const dice = seededDice(commandId);
    return { ...backdrop, commandId, time: Date.now(), dice, realDice, creature: () => undefined };
  }

  /**
   * The engine cannot wait for a stat block. A run that lacked one is thrown away, and made again
   * with the block in hand and the same dice.
   */
  private async attempt(
    rehearsal: Rehearsal,
    command: CheckedCommand,
    { id, realDice }: SentCommand,
  ): Promise<Rehearsed | Refused> {
    const blocks = new Map<string, unknown>();
    for (;;) {
      const lacking = new Set<string>();
      const creature = (creatureId: string): unknown => {
        if (!blocks.has(creatureId)) lacking.add(creatureId);
        return blocks.get(creatureId);
      };
      const stage = await this.stageFor(id, realDice);
      const result = rehearse(rehearsal, command, { ...stage, creature });
      if (lacking.size === 0) return result;
      await Promise.all(
        [...lacking].map(async (each) => blocks.set(each, await this.campaign.creature(each))),
      );
    }
  }
}
