// A hoard's takings, and their reversals, share one history topic. No line is in two takings
// that stand, and the hoard is in `hoardsTaken` exactly while they leave nothing of it.
import { partsTaken } from '@/lib/places/hoard-parts';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { HistoryRow, Receipt } from '../history';
import { standingFrom } from '../ledger/standing';
import type { Play } from '../play';
import { refuse } from '../refusal';
import { untouchedSite, type HoardPart, type SiteState } from '../state/site';
import { stateOfSite } from '../state/table-state';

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

function openSiteById({ state }: Play, siteId: string): SiteState {
  if (!state.sites.some(({ id }) => id === siteId)) state.sites.push(untouchedSite(siteId));
  return stateOfSite(state, siteId);
}

/** Brings the site into step with a hoard's receipts, those that this command wrote among them. */
export function followTakings(play: Play, { siteId, id }: HoardIds, newPart?: HoardPart): void {
  const site = openSiteById(play, siteId);
  const history = [...play.recalled, ...play.output.history];
  if (newPart) site.hoardParts.push(newPart);
  for (const part of site.hoardParts.filter(({ hoardId }) => hoardId === id)) {
    part.stands = standingFrom(history, part.source).length > 0;
  }

  const parts = partsTaken(site, id);
  const lines = parts.flatMap((part) => part.lines);
  const standing = standingTakings(history).length;
  const isTakenWhole = standing > parts.length;
  if ((isTakenWhole && standing > 1) || new Set(lines).size < lines.length) {
    refuse('That hoard has been taken again since. It cannot pay twice.');
  }
  const isEmptied = isTakenWhole || lines.length >= (parts.at(-1)?.outOf ?? Infinity);
  const others = site.hoardsTaken.filter((other) => other !== id);
  site.hoardsTaken = isEmptied ? [...others, id] : others;
}

/** Keeps a hoard in step once this receipt has been reversed in the ledger. */
export function followHoardReversal(play: Play, { topic }: HistoryRow<Receipt>): void {
  if (!topic.startsWith(TOPIC_PREFIX)) return;
  const [, siteId = '', id = ''] = topic.split(':');
  followTakings(play, { siteId, id });
}
