import { fightPageTitle, titleOf } from '../../record-words';
import { findRecord, type PrepIndex, type PrepRecord, type WrittenRecord } from '../../records';
import type { Fault } from '../fault';
import { RUN_LENGTH, runsOf, type PassageIndex } from '../passage-index';
import { byText } from '../remember';

/** A sentence is the same if this share of its words stand in the other text, in runs. */
const SAME_SHARE = 0.8;
/** Less than this is a catchphrase, or a turn of the rules. */
const FEWEST_WORDS = 12;

/**
 * Of two records with one passage, the lower is its home and the other repeats it: canon, then
 * night by night the fight pages, the one-sheet, the prep read and, once it is played, the recap.
 */
function rankOf(record: PrepRecord, records: PrepIndex): number {
  const night = (id: string | undefined): number =>
    4 * (findRecord(records, 'session', id ?? '')?.number ?? 0);
  if (record.kind === 'fight') return night(record.pageOf?.sessionId);
  if (record.kind === 'page')
    return night(record.sessionId) + (record.role === 'one-sheet' ? 1 : 2);
  return record.kind === 'recap' ? night(record.sessionId) + 3 : -1;
}

function isHomeFor(other: PrepRecord, record: PrepRecord, records: PrepIndex): boolean {
  // A row of cells is keyed alike on purpose, and each entry must stand alone at the table.
  if (record.kind === 'room' && other.kind === 'room') return false;
  const order = rankOf(other, records) - rankOf(record, records);
  return order < 0 || (order === 0 && other.id < record.id);
}

/** How many of a sentence's words each other record shares, counting overlapping runs once. */
function sharedWords(runs: number[], ownId: string, index: PassageIndex): Map<string, number> {
  const shared = new Map<string, number>();
  const lastRun = new Map<string, number>();
  runs.forEach((run, start) => {
    for (const id of index.holdersOf(run)) {
      if (id === ownId) continue;
      const fresh = Math.min(RUN_LENGTH, start - (lastRun.get(id) ?? -RUN_LENGTH));
      shared.set(id, (shared.get(id) ?? 0) + fresh);
      lastRun.set(id, start);
    }
  });
  return shared;
}

function faultFor(home: PrepRecord, records: PrepIndex): Fault {
  const title = home.kind === 'fight' ? fightPageTitle(home, records) : titleOf(home, records);
  const restates = home.kind === 'canon' || home.kind === 'recap';
  return {
    rule: 'said-twice',
    why: `${restates ? 'This restates' : 'The same passage is on'} “${title}”, and two copies drift apart.`,
    fix: 'Keep it in one place, and link to it from the other.',
  };
}

const runsOfBlock = byText(runsOf);

export function saidTwiceFaults(
  record: WrittenRecord,
  source: string,
  records: PrepIndex,
  index: PassageIndex,
): Fault[] {
  const repeated = new Map<string, number>();
  for (const runs of runsOfBlock(source)) {
    if (runs.every((run) => index.holdersOf(run).length < 2)) continue;
    const length = runs.length + RUN_LENGTH - 1;
    for (const [id, words] of sharedWords(runs, record.id, index)) {
      if (words >= length * SAME_SHARE) repeated.set(id, (repeated.get(id) ?? 0) + words);
    }
  }
  const [home] = [...repeated]
    .flatMap(([id, words]) => (words >= FEWEST_WORDS && records.get(id)) || [])
    .filter((other) => isHomeFor(other, record, records))
    .sort((a, b) => rankOf(a, records) - rankOf(b, records));
  return home ? [faultFor(home, records)] : [];
}
