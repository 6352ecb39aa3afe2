import { isOut, type Actor } from '@/lib/engine/actors';
import { letterOf } from './mob-notes';

function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .split(/[\s,-]+/)
    .filter(Boolean);
}

function kindOf({ combatant, name }: Actor): string {
  return combatant?.kind === 'creature' ? combatant.name : name;
}

function wears(actor: Actor, letter: string): boolean {
  return letterOf(actor)?.toLowerCase() === letter;
}

function isCalled(actor: Actor, starts: readonly string[]): boolean {
  const words = wordsOf(kindOf(actor));
  return starts.every((start) => words.some((word) => word.startsWith(start)));
}

/** The first with this name or, given letters, the first kind of this name that has them all. */
function firstMatch(order: readonly Actor[], name: string[], letters: string[]): Actor[] {
  const named = order.filter((actor) => isCalled(actor, name));
  if (letters.length === 0) return named.slice(0, 1);
  const kinds = [...new Set(named.map(kindOf))].map((kind) =>
    letters.flatMap(
      (letter) => named.find((actor) => kindOf(actor) === kind && wears(actor, letter)) ?? [],
    ),
  );
  return kinds.find(({ length }) => length === letters.length) ?? [];
}

/**
 * Whom the GM means by "pim", "q" or "kob a c f". The search runs down the order from `fromId`
 * and round, and turns to those who are out only if nobody standing fits.
 */
function findOneKind(order: readonly Actor[], typed: string, fromId?: string): Actor[] {
  const words = wordsOf(typed);
  if (words.length === 0) return [];
  const first = Math.max(
    order.findIndex(({ id }) => id === fromId),
    0,
  );
  const fromHere = [...order.slice(first), ...order.slice(0, first)];
  const standing = fromHere.filter((actor) => !isOut(actor));

  // A word can be a letter or the start of a name, so "k a" is tried as K and A, then as Kobold A.
  for (let nameLength = 0; nameLength <= words.length; nameLength++) {
    const name = words.slice(0, nameLength);
    const letters = [...new Set(words.slice(nameLength))];
    for (const among of [standing, fromHere]) {
      const found = firstMatch(among, name, letters);
      if (found.length > 0) return found;
    }
  }
  return [];
}

/** Several kinds are told apart by commas or, failing that, by spaces: "pim isolde". */
export function findInOrder(order: readonly Actor[], typed: string, fromId?: string): Actor[] {
  const words = wordsOf(typed);
  // A word short enough to be a miniature's letter belongs to the name before it.
  const names = words.every(({ length }) => length > 2) ? [words] : [];
  for (const parts of [[typed], typed.split(','), ...names]) {
    const found = parts
      .filter((part) => part.trim() !== '')
      .map((part) => findOneKind(order, part, fromId));
    if (found.every(({ length }) => length > 0)) return [...new Set(found.flat())];
  }
  return [];
}
