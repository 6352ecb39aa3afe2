import { filterCreatures, NO_FILTERS } from '@/components/bestiary/filter-creatures';
import type { CreatureSummary } from '@/lib/engine/rule-set';

export interface CreatureQuery {
  count: number;
  name: string;
}

/** "3 goblins", "3x goblin" or "goblin x3". */
export function readCreatureQuery(text: string): CreatureQuery {
  const before = /^(\d+)\s*[x×]?\s+(.*)$/i.exec(text.trim());
  if (before) return { count: Number(before[1]), name: before[2] ?? '' };
  const after = /^(.*\S)\s+[x×]\s*(\d+)$/i.exec(text.trim());
  if (after) return { count: Number(after[2]), name: after[1] ?? '' };
  return { count: 1, name: text.trim() };
}

export function searchCreatures(creatures: CreatureSummary[], name: string): CreatureSummary[] {
  return name.trim() === '' ? [] : filterCreatures(creatures, { ...NO_FILTERS, search: name });
}

/** "as bandit". Blank for a creature of the library. */
export function lineageOf({ own }: CreatureSummary): string {
  if (!own) return '';
  return own.baseName ? `as ${own.baseName.toLowerCase()}` : 'your own';
}

export interface Band {
  creature: CreatureSummary;
  count: number;
}

/** "2 orcs and an ogre". Empty unless it names several kinds, and each of them is known. */
export function readBands(creatures: CreatureSummary[], text: string): Band[] {
  const parts = text.split(/,|\s(?:and|&|\+)\s/i).filter((part) => part.trim() !== '');
  const bands = parts.flatMap((part) => {
    const { count, name } = readCreatureQuery(part.replace(/^\s*an?\s/i, ''));
    const [creature] = searchCreatures(creatures, name);
    return creature ? { creature, count } : [];
  });
  return parts.length > 1 && bands.length === parts.length ? bands : [];
}
