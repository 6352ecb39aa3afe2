import { creatureReader, type NamedCreature } from '@/lib/places/tables/named-creatures';
import type { Destination } from '../destination';
import type { PrintedRow } from './printed-table';

const MOST_WORDS = 5;
const MAY_COUNT = /\d|^(?:an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)$/i;
const COUNT_AFTER = /^([\p{L} '’-]{1,60}) \((\d*d\d+(?: ?[+-] ?\d+)?|\d{1,3})\)/u;

/** A destination answers for a name and has no list, so it is asked wherever a name could stand. */
function knownIn(text: string, to: Destination): { id: string; name: string }[] {
  const words = text.match(/[\p{L}\d'’-]+/gu) ?? [];
  return words.flatMap((word, start) => {
    if (/\d/.test(word) || (start > 0 && !MAY_COUNT.test(words[start - 1] ?? ''))) return [];
    return words.slice(start, start + MOST_WORDS).flatMap((_, last) => {
      const name = words.slice(start, start + last + 1).join(' ');
      const id = to.creatureIdOf(name);
      return id ? { id, name } : [];
    });
  });
}

/** Those that its words count, and then one of each other that the source links to. */
export function creaturesOfRow(row: PrintedRow, to: Destination): NamedCreature[] {
  const text = row.text.replace(COUNT_AFTER, '$2 $1');
  const known = knownIn(text, to);
  const counted = known.length > 0 ? creatureReader(known)(text) : [];
  const linked = new Set(row.creatures?.flatMap((name) => to.creatureIdOf(name) ?? []));
  for (const { creatureId } of counted) linked.delete(creatureId);
  return [...counted, ...[...linked].map((creatureId) => ({ creatureId, count: '1' }))];
}
