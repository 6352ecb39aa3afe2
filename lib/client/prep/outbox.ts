// What this tab has not yet saved is kept in the browser, so that a reload or a closed tab loses
// none of it. Each tab writes under its own key, and takes over those of tabs that have gone.
import type { Change } from '@/lib/prep/change';
import type { PrepRecord } from '@/lib/prep/records';

/** This tab's version of some fields that another tab changed too. */
export interface Dispute {
  mine: PrepRecord;
  fields: string[];
  /** For a record of many parts: the version that stood, so that choosing `mine` spares whatever has changed since. */
  against?: PrepRecord;
}

export interface Unsaved {
  edits: Change[][];
  disputes: Dispute[];
}

export interface Outbox {
  keep(unsaved: Unsaved): void;
  /** Whatever closed tabs left unsaved, oldest first. It is handed out once. */
  adopt(): Unsaved[];
}

type Stored = Unsaved & { at: number; isClosed: boolean };

/** A tab with unsaved work writes at every retry, and at least once a minute in the background. */
const SILENT_TOO_LONG_MS = 90_000;

/** No typing changes so many records at once: it is a deletion, a restoring or a generated plan. */
const MANY_CHANGES = 100;

function takeAbandoned(prefix: string, ownKey: string): Stored[] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix) && key !== ownKey);
  return keys
    .flatMap((key) => {
      const stored = JSON.parse(localStorage.getItem(key) ?? 'null') as Stored | null;
      if (!stored || (!stored.isClosed && Date.now() - stored.at < SILENT_TOO_LONG_MS)) return [];
      localStorage.removeItem(key);
      return [stored];
    })
    .sort((a, b) => a.at - b.at);
}

export function browserOutbox(campaignId: string, tabId: string): Outbox {
  const prefix = `tablewright.unsaved-prep.${campaignId}.`;
  const key = prefix + tabId;
  let latest: Unsaved = { edits: [], disputes: [] };
  let isClosed = false;
  let isAtRisk = false;

  function write(unsaved: Unsaved): boolean {
    try {
      if (unsaved.edits.length + unsaved.disputes.length === 0) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify({ ...unsaved, at: Date.now(), isClosed }));
      return true;
    } catch {
      return false;
    }
  }

  function keep(unsaved: Unsaved): void {
    latest = unsaved;
    const isEmpty = unsaved.edits.length + unsaved.disputes.length === 0;
    isAtRisk = !write(unsaved) && !isEmpty;
    if (isAtRisk) keepWhatFits(unsaved);
  }

  /** Deleting a whole site can be too much to store, and must not cost the words typed beside it. */
  function keepWhatFits({ edits, disputes }: Unsaved): void {
    let kept = edits;
    for (const largest of edits.toSorted((one, other) => other.length - one.length)) {
      if (largest.length < MANY_CHANGES) return;
      kept = kept.filter((edit) => edit !== largest);
      if (write({ edits: kept, disputes })) return;
    }
  }

  function adopt(): Unsaved[] {
    try {
      return takeAbandoned(prefix, key);
    } catch {
      return [];
    }
  }

  for (const event of ['pagehide', 'pageshow']) {
    window.addEventListener(event, () => {
      isClosed = event === 'pagehide';
      keep(latest);
    });
  }
  // With storage full or switched off, the browser's own warning is all that is left.
  window.addEventListener('beforeunload', (event) => isAtRisk && event.preventDefault());
  return { keep, adopt };
}
