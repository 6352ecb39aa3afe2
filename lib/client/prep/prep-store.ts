import { isSame, type Change } from '@/lib/prep/change';
import { mergeChange, type Fits, type Merged } from '@/lib/prep/merging/merge-change';
import { isWritten, type PrepIndex, type PrepRecord } from '@/lib/prep/records';
import { SortedPrep } from '@/lib/prep/sorted-prep';
import type { PrepVersions, RecordSave } from '@/lib/prep/protocol';
import { ApiError, serversReason } from '../api';
import type { Dispute, Outbox } from './outbox';
import { SavedPrep, type PrepReader, type Scope } from './saved-prep';

export type SaveState = 'saved' | 'saving' | 'offline';

export interface PrepView {
  /** What has been read, with this tab's unsaved edits on top. */
  records: PrepIndex;
  /** Ids known to name nothing. */
  gone: ReadonlySet<string>;
  loaded: ReadonlySet<Scope>;
  disputes: readonly Dispute[];
  saveState: SaveState;
  /** Why saving fails, when it is the server that says so. */
  trouble?: string;
}

export interface PrepSurroundings extends PrepReader {
  save(saves: RecordSave[]): Promise<PrepVersions>;
  outbox: Outbox;
  tell(message: string): void;
  fits?: Fits;
}

const OUTCOMES: Record<NonNullable<Merged['outcome']>, (name: string) => string> = {
  keptBoth: () => 'The same passage was changed twice over. Both versions are on the page.',
  notDeleted: (name) => `${name} has been changed since, so it was not deleted.`,
  restored: (name) => `${name} was deleted in another tab. It is back, with your change.`,
};

/** Trying again cannot help with these. Anything else, even being signed out, may pass. */
const FINAL_REFUSALS = [400, 404, 413];

/** One campaign's prep in this tab. Edits show at once, and are saved one by one in order. */
export class PrepStore {
  readonly saved: SavedPrep;
  view: PrepView;
  private edits: Change[][] = [];
  private disputes: Dispute[] = [];
  private failures = 0;
  private trouble: string | undefined;
  private sending: Promise<void> | null = null;
  private readonly listeners = new Set<() => void>();

  constructor(private readonly around: PrepSurroundings) {
    this.saved = new SavedPrep(around, () => this.publish());
    this.view = this.currentView();
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Saves the changes together, and returns them as they came out against the latest records. */
  apply(changes: readonly Change[]): Change[] {
    const { records, gone } = this.view;
    const made = changes
      .map((change) => {
        const current = records.get(change.id) ?? (gone.has(change.id) ? null : undefined);
        return this.rebase(change, current);
      })
      .filter(({ before, after }) => !isSame(before, after));
    if (made.length > 0) this.enqueue(made);
    this.start();
    return made;
  }

  adoptAbandoned(): void {
    for (const { edits, disputes } of this.around.outbox.adopt()) {
      this.edits.push(...edits);
      this.disputes = [...this.disputes, ...disputes];
      this.start();
    }
  }

  dropDispute(dispute: Dispute): void {
    this.disputes = this.disputes.filter((other) => other !== dispute);
    this.start();
  }

  /** Resolves once the server has every edit made so far, or has failed to answer. */
  whenSaved(): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.view.saveState === 'saving') return;
        stop();
        resolve();
      };
      const stop = this.subscribe(check);
      check();
    });
  }

  /** Saves of one text that wait their turn are joined, or typing offline would fill the outbox. */
  private enqueue(edit: Change[]): void {
    const waiting = this.edits.slice(1).at(-1) ?? [];
    const [last, next] = [waiting[0], edit[0]];
    const isOfOneText = waiting.length === 1 && edit.length === 1 && isWritten(next?.after);
    if (isOfOneText && last?.id === next.id && isSame(last.after, next.before)) {
      this.edits[this.edits.length - 1] = [{ ...last, after: next.after }];
    } else this.edits.push(edit);
  }

  private start(): void {
    this.keepAndPublish();
    if (this.edits.length > 0) this.sending ??= this.sendAll();
  }

  private async sendAll(): Promise<void> {
    for (let edit = this.edits[0]; edit; edit = this.edits[0]) {
      const isAnswered = await this.send(edit);
      this.failures = isAnswered ? 0 : this.failures + 1;
      this.keepAndPublish();
      if (!isAnswered) await this.around.pause(this.failures);
    }
    this.sending = null;
  }

  /** A record that this tab has not read goes with no revision, and the refusal supplies it. */
  private async send(edit: Change[]): Promise<boolean> {
    const { versions } = this.saved;
    const rebased = edit.map((change) => this.rebase(change, versions.get(change.id)?.record));
    this.edits[0] = rebased;
    const saves = rebased.map(({ id, after }) => ({
      id,
      baseRevision: versions.get(id)?.revision ?? null,
      record: after,
    }));
    try {
      this.saved.accept((await this.around.save(saves)).versions);
    } catch (error) {
      if (!(error instanceof ApiError)) return false;
      if (error.status === 409) {
        // Taken even if they seem older, as they do once a backup has been restored.
        for (const newer of (error.body as PrepVersions).versions) versions.set(newer.id, newer);
        return true;
      }
      this.trouble = serversReason(error);
      if (!FINAL_REFUSALS.includes(error.status)) return false;
      this.around.tell(`That change was not saved. ${error.message}`);
    }
    this.edits.shift();
    return true;
  }

  private rebase(change: Change, current: PrepRecord | null | undefined): Change {
    if (current === undefined) return change;
    if (isSame(change.before, current)) return change;
    const { record, disputed, ifMine, outcome } = mergeChange(change, current, this.around.fits);
    const name = record && 'name' in record ? record.name : 'The page';
    if (outcome) this.around.tell(OUTCOMES[outcome](name));
    if (change.after && disputed.length > 0) {
      const mine = ifMine && record ? { mine: ifMine, against: record } : { mine: change.after };
      this.disputes = [...this.disputes, { ...mine, fields: disputed }];
      this.around.tell(
        `${name} was changed in another tab too. Choose a version at the top of the page.`,
      );
    }
    return { id: change.id, before: current, after: record };
  }

  private currentView(): PrepView {
    const known = new Map([...this.saved.versions].map(([id, { record }]) => [id, record]));
    for (const change of this.edits.flat()) {
      const current = known.get(change.id);
      known.set(
        change.id,
        current === undefined
          ? change.after
          : mergeChange(change, current, this.around.fits).record,
      );
    }
    const records = new SortedPrep();
    const gone = new Set<string>();
    for (const [id, record] of known) {
      if (record) records.set(id, record);
      else gone.add(id);
    }
    const trying = this.failures > 0 ? 'offline' : 'saving';
    const saveState = this.edits.length === 0 ? 'saved' : trying;
    const trouble = saveState === 'offline' ? this.trouble : undefined;
    return {
      records,
      gone,
      loaded: this.saved.loaded,
      disputes: this.disputes,
      saveState,
      trouble,
    };
  }

  private keepAndPublish(): void {
    this.around.outbox.keep({ edits: this.edits, disputes: this.disputes });
    this.publish();
  }

  private publish(): void {
    this.view = this.currentView();
    for (const listener of this.listeners) listener();
  }
}
