import type { Table } from '@/lib/engine/actors';
import type { Journey, Remark } from '@/lib/engine/journey';
import type { PrepIndex } from '@/lib/prep/records';
import { locationIn } from '../atlas/book';
import { expeditionOf } from './expedition';
import { PERCEPTION_XP } from './perception';
import { visitTo, type Heard } from './run';

/** A failed Perception check would tell the table that there was something to find. */
function remarksIn(heard: Heard): Remark[] {
  const { speaker, text } = heard;
  if (heard.kind === 'chatter') return [{ speaker, text, gain: null }];
  const gain = `${PERCEPTION_XP} XP${heard.recipients.length > 1 ? ' each' : ''}`;
  return heard.passed ? [{ speaker, text, gain }] : [];
}

/** The ways are the run's own trail, since the book's paths and passages are the GM's to know. */
export function journeyOf(table: Table, prep: PrepIndex): Journey | null {
  const expedition = expeditionOf(table, prep);
  if (!expedition) return null;
  const { book, run, here } = expedition;
  // An edit can cut every visited place, and leave the Company at one that it has yet to see.
  if (!visitTo(run, here.id)) return null;
  return {
    title: book.name,
    places: run.visits
      .flatMap(({ location }) => locationIn(book, location) ?? [])
      .map(({ id, name, x, y }) => ({ id, name, x, y })),
    ways: run.trail,
    here: { id: here.id, name: here.name, text: here.text },
    remarks: here.id === run.place.location ? run.heard.flatMap(remarksIn) : [],
  };
}
