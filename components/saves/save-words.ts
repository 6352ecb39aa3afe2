import { dateOf, timeOf } from '@/components/ledger/when';
import type { SaveInfo } from '@/lib/formats/saves';

/** "Today, 21:14 · Session 3". */
export function whenSaved({ savedAt, session }: SaveInfo): string {
  const day = dateOf(savedAt) === dateOf(Date.now()) ? 'Today' : dateOf(savedAt);
  const time = `${day}, ${timeOf(savedAt)}`;
  return session === null ? time : `${time} · Session ${session}`;
}

/** "Ambush, round 2". */
export function fightSaved({ fight }: SaveInfo): string | null {
  return fight && `${fight.name}, ${fight.round === 0 ? 'being set up' : `round ${fight.round}`}`;
}

/** When and where, on one line. */
export function briefly(save: SaveInfo): string {
  const where = fightSaved(save) ?? save.place;
  return where ? `${whenSaved(save)} · ${where}` : whenSaved(save);
}
