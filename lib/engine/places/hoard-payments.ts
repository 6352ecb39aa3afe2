// A hoard's takings, and their reversals, share one history topic. At most one taking stands,
// and the hoard is in `hoardsTaken` exactly while one does.
import type { Hoard } from '@/lib/prep/records/hoard';
import type { HistoryRow, Receipt } from '../history';
import { standingFrom } from '../ledger/standing';
import type { Play } from '../play';
import { refuse } from '../refusal';
import { untouchedSite } from '../state/site';

const TOPIC_PREFIX = 'hoard:';

type HoardIds = Pick<Hoard, 'siteId' | 'id'>;

/** It names the site too, so that a reversal can find its way back once the prep is gone. */
export function hoardTopic({ siteId, id }: HoardIds): string {
  return `${TOPIC_PREFIX}${siteId}:${id}`;
}

/** For each taking that stands, the receipt to reverse in order to put the hoard back. */
export function standingTakings(history: readonly HistoryRow[]): HistoryRow<Receipt>[] {
  return standingFrom(history, TOPIC_PREFIX);
}

export function markHoard({ state }: Play, { siteId, id }: HoardIds, isTaken: boolean): void {
  if (!state.sites.some((site) => site.id === siteId)) state.sites.push(untouchedSite(siteId));
  for (const site of state.sites.filter((each) => each.id === siteId)) {
    const others = site.hoardsTaken.filter((other) => other !== id);
    site.hoardsTaken = isTaken ? [...others, id] : others;
  }
}

/** Keeps a hoard in step once this receipt has been reversed in the ledger. */
export function followHoardReversal(play: Play, { topic }: HistoryRow<Receipt>): void {
  if (!topic.startsWith(TOPIC_PREFIX)) return;
  const [, siteId = '', id = ''] = topic.split(':');
  const standing = standingTakings([...play.recalled, ...play.output.history]);
  if (standing.length > 1) refuse('That hoard has been taken again since. It cannot pay twice.');
  markHoard(play, { siteId, id }, standing.length === 1);
}
