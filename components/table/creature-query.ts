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

const PLURAL_ENDINGS = [
  ['s', ''],
  ['es', ''],
  ['ves', 'f'],
  ['ies', 'y'],
  ['men', 'man'],
] as const;

function singularsOf(word: string): string[] {
  return PLURAL_ENDINGS.filter(([plural]) => word.length > 3 && word.endsWith(plural)).map(
    ([plural, singular]) => word.slice(0, -plural.length) + singular,
  );
}

/** 0 is the very name, and null is no match. */
function closeness(name: string, sought: string): number | null {
  if (name === sought || singularsOf(sought).includes(name)) return 0;
  if (name.startsWith(sought)) return 1;
  const words = name.split(/[\s(-]+/);
  const hasWord = (typed: string): boolean =>
    words.some((word) => word.startsWith(typed) || singularsOf(typed).includes(word));
  if (sought.split(/\s+/).every(hasWord)) return 2;
  return name.includes(sought) ? 3 : null;
}

/** The best matches first. Plurals find their singular. */
export function searchCreatures(
  creatures: readonly CreatureSummary[],
  name: string,
): CreatureSummary[] {
  const sought = name.trim().toLowerCase();
  if (sought === '') return [];
  return creatures
    .flatMap((creature) => {
      const rank = closeness(creature.name.toLowerCase(), sought);
      return rank === null ? [] : [{ creature, rank }];
    })
    .sort((a, b) => a.rank - b.rank || a.creature.name.length - b.creature.name.length)
    .map(({ creature }) => creature);
}
