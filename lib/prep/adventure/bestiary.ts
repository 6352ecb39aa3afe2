import { singularOf } from '@/lib/engine/plurals';
import type { CreatureSummary } from '@/lib/engine/rule-set';

/** How an adventure's creatures are found, under rules that it may not have been written for. */
export interface Bestiary {
  idOf(name: string): string | undefined;
  /** Whose numbers to use for a creature that it lacks. */
  standInFor(kind: string): string | undefined;
}

/** Games have their own words for the same sort of foe. Each row is in order of likeness. */
const ALIKE = [
  ['thug', 'tough', 'brigand', 'bandit', 'raider'],
  ['guard', 'soldier', 'raider', 'warrior'],
  ['veteran', 'knight', 'captain', 'warden'],
  ['acolyte', 'cultist', 'priest'],
  ['mage', 'wizard', 'sorcerer', 'apprentice'],
  ['skeleton', 'skeletal', 'zombie'],
  ['ooze', 'jelly', 'pudding', 'slime'],
  ['mound', 'mould', 'treant'],
  ['stirge', 'bat', 'rat', 'mite'],
];

function keyOf(name: string): string {
  return singularOf(name.trim().toLowerCase().replaceAll('’', "'"));
}

function wordsOf(name: string): string[] {
  const words = name.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  return words.filter((word) => word !== 'the').map(singularOf);
}

/** The campaign's own creatures come first. `chosen` holds the stand-ins that the GM has picked. */
export function bestiaryOf(
  creatures: readonly Pick<CreatureSummary, 'id' | 'name' | 'maxHp'>[],
  chosen: ReadonlyMap<string, string> = new Map(),
): Bestiary {
  const byName = new Map(creatures.toReversed().map(({ id, name }) => [keyOf(name), id]));
  // A wrong guess should be too easy a fight, and never too hard a one.
  const weakestFirst = creatures.toSorted((a, b) => a.maxHp - b.maxHp);
  const byWord = new Map(
    weakestFirst.toReversed().flatMap(({ id, name }) => wordsOf(name).map((word) => [word, id])),
  );
  const idOfWord = (word: string): string | undefined => byName.get(word) ?? byWord.get(word);

  function standInFor(kind: string): string | undefined {
    const words = wordsOf(kind).reverse();
    const alike = words.flatMap((word) => ALIKE.find((row) => row.includes(word)) ?? []);
    const like = [...words.slice(0, 1), ...alike, ...words].map(idOfWord).find(Boolean);
    return chosen.get(kind) ?? like ?? weakestFirst[0]?.id;
  }

  return { idOf: (name) => byName.get(keyOf(name)), standInFor };
}
