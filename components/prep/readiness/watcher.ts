import type { PrepStore } from '@/lib/client/prep/prep-store';
import { Store } from '@/lib/client/store';
import type { OpenCampaign } from '@/lib/client/use-campaign';
import { isSame } from '@/lib/prep/change';
import { dismissedKeys } from '@/lib/prep/readiness/dismissals';
import type { Finding } from '@/lib/prep/readiness/finding';
import { followEdit } from '@/lib/prep/readiness/follow-edit';
import { isWritten, type PrepIndex } from '@/lib/prep/records';
import type { Verdict } from './judge-prep';

export interface NightReport {
  open: Finding[];
  dismissed: Finding[];
}

interface Reports {
  /** Open findings only. */
  records: ReadonlyMap<string, Finding[]>;
  nights: ReadonlyMap<string, NightReport>;
}

const PAUSE_MS = 200;
const LONGEST_WAIT_MS = 1000;

function whenIdle(work: () => void): void {
  // Safari has no idle callback.
  if (typeof requestIdleCallback === 'function')
    requestIdleCallback(work, { timeout: LONGEST_WAIT_MS });
  else work();
}

function markdownOf(records: PrepIndex, id: string): string {
  const record = records.get(id);
  return isWritten(record) ? record.markdown : '';
}

/** What has not changed stays the same object, so that its marks are not drawn again. */
function keepingSame<Value>(
  old: ReadonlyMap<string, Value>,
  entries: [string, Value][],
): Map<string, Value> {
  return new Map(
    entries.map(([id, value]) => [id, isSame(old.get(id), value) ? old.get(id)! : value]),
  );
}

/** Judges one campaign's prep once for every mark and chip on the page, when typing pauses. */
export class Watcher {
  readonly reports = new Store<Reports>({ records: new Map(), nights: new Map() });
  private readonly watches = new Set<{ of: 'record' | 'night'; id: string }>();
  private campaign?: OpenCampaign;
  private verdict?: Verdict;
  private timer?: ReturnType<typeof setTimeout>;
  private lastRun = 0;

  constructor(private readonly prep: PrepStore) {
    prep.subscribe(() => {
      if (this.watches.size === 0) return;
      this.publish();
      this.refresh();
    });
  }

  /** Keeps a report up to date until the function that it returns is called. */
  watch(campaign: OpenCampaign, of: 'record' | 'night', id: string): () => void {
    const watch = { of, id };
    this.campaign = campaign;
    // Edits may have been made while nothing was watching.
    if (this.watches.size === 0) this.publish();
    this.watches.add(watch);
    this.refresh();
    return () => void this.watches.delete(watch);
  }

  private refresh(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => whenIdle(() => void this.judge()), PAUSE_MS);
  }

  private async judge(): Promise<void> {
    if (!this.campaign || this.watches.size === 0) return;
    const run = ++this.lastRun;
    const { settings, queue } = this.campaign;
    const learned = queue.copy.get()?.table.state.progress.factsLearned ?? [];
    const idsOf = (kind: 'record' | 'night'): string[] => [
      ...new Set([...this.watches].filter(({ of }) => of === kind).map(({ id }) => id)),
    ];
    // With the server away the rules cannot be fetched. The next edit tries again.
    const rules = await import('./judge-prep').catch(() => undefined);
    const verdict = await rules?.judgePrep(this.prep, {
      settings,
      learnedIds: new Set(learned.map(({ factId }) => factId)),
      recordIds: idsOf('record'),
      sessionIds: idsOf('night'),
    });
    if (!verdict || run !== this.lastRun) return;
    this.verdict = verdict;
    this.publish();
  }

  /** Brings the last verdict up to the prep as it now stands, without judging anything. */
  private publish(): void {
    if (!this.verdict) return;
    const { records } = this.prep.view;
    const { byRecord, nights, records: judged } = this.verdict;
    const keys = dismissedKeys(records);
    const isOpen = ({ key }: Finding): boolean => !keys.has(key);
    const current = new Map(
      [...byRecord]
        .filter(([id]) => records.has(id))
        .map(([id, findings]) => [
          id,
          followEdit(findings, markdownOf(judged, id), markdownOf(records, id)),
        ]),
    );
    const reportOn = (ids: string[]): NightReport => {
      const all = ids.flatMap((id) => current.get(id) ?? []);
      return { open: all.filter(isOpen), dismissed: all.filter((each) => !isOpen(each)) };
    };
    const old = this.reports.get();
    this.reports.set({
      records: keepingSame(
        old.records,
        [...current].map(([id, all]) => [id, all.filter(isOpen)]),
      ),
      nights: keepingSame(
        old.nights,
        [...nights].map(([id, ids]) => [id, reportOn(ids)]),
      ),
    });
  }
}

const watchers = new WeakMap<PrepStore, Watcher>();

export function watcherOf(prep: PrepStore): Watcher {
  const watcher = watchers.get(prep) ?? new Watcher(prep);
  watchers.set(prep, watcher);
  return watcher;
}
