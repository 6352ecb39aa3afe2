// What this tab has not yet saved is kept in the browser, so that a reload or a closed tab loses
// none of it. Each tab writes under its own key, and takes over those of tabs that have gone.
import { FORMAT_VERSION, upgraded } from '@/lib/formats/stored-json';
import type { Change } from '@/lib/prep/change';
import { recordSchema, type PrepRecord } from '@/lib/prep/records';
import { knownRestore } from '../restored';
import { isStranded, OUTBOX_KEYS } from './stranded';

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

type Stored = Unsaved & { version: number; at: number; isClosed: boolean; restore?: string };

/** A tab with unsaved work writes at every retry, and at least once a minute in the background. */
const SILENT_TOO_LONG_MS = 90_000;

/** No typing changes so many records at once: it is a deletion, a restoring or a generated plan. */
const MANY_CHANGES = 100;

/** A tab may close under one release, and what it left be taken over under the next. */
function upToDate(stored: Stored): Stored {
  if (stored.version === FORMAT_VERSION) return stored;
  function renewed(old: PrepRecord): PrepRecord {
    const record = upgraded('record', stored.version, old);
    // One that the server would have refused is kept too, so that the GM is told why.
    return recordSchema.safeParse(record).data ?? (record as PrepRecord);
  }
  const edits = stored.edits.map((changes) =>
    changes.map(({ id, before, after, from }) => ({
      id,
      before: before && renewed(before),
      after: after && renewed(after),
      from: from && renewed(from),
    })),
  );
  const disputes = stored.disputes.map(({ mine, fields, against }) => ({
    mine: renewed(mine),
    fields,
    against: against && renewed(against),
  }));
  return { ...stored, edits, disputes };
}

/** What cannot be read, such as a newer release's, stays where it is and costs the others nothing. */
function readStored(key: string): Stored | null {
  try {
    return upToDate(JSON.parse(localStorage.getItem(key) ?? '') as Stored);
  } catch {
    return null;
  }
}

function takeAbandoned(prefix: string, ownKey: string): Stored[] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix) && key !== ownKey);
  return keys
    .flatMap((key) => {
      const stored = readStored(key);
      if (!stored || isStranded(stored)) return [];
      if (!stored.isClosed && Date.now() - stored.at < SILENT_TOO_LONG_MS) return [];
      localStorage.removeItem(key);
      return [stored];
    })
    .sort((a, b) => a.at - b.at);
}

export function browserOutbox(campaignId: string, tabId: string): Outbox {
  const prefix = `${OUTBOX_KEYS}${campaignId}.`;
  const key = prefix + tabId;
  let latest: Unsaved = { edits: [], disputes: [] };
  let isClosed = false;
  let isAtRisk = false;

  function write(unsaved: Unsaved): boolean {
    const stored: Stored = {
      ...unsaved,
      version: FORMAT_VERSION,
      at: Date.now(),
      isClosed,
      restore: knownRestore(),
    };
    try {
      if (unsaved.edits.length + unsaved.disputes.length === 0) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(stored));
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
