// How far the name after an `@` runs, in the editor and in plain fields alike.
import { folded } from '../rank-by-name';

const MOST_WORDS = 5;
const MOST_LETTERS = 60;

/** A title or an initial, whose full stop ends no sentence. */
const SHORTENED = /(?<![\p{L}'’])(?:mrs?|ms|mx|dr|st|mt|ft|fr|lt|sgt|capt|prof|rev|jr|sr)\./giu;
const INITIAL = /(?<![\p{L}\p{N}'’])\p{Lu}\./gu;
/** A room's key, as its title opens: "7a. Crypt". */
const KEY = /^\d+\p{L}?\./u;

/** False once the GM has plainly gone on with the sentence. */
export function couldBeName(typed: string): boolean {
  const isShort = typed.length <= MOST_LETTERS && typed.trim().split(/\s+/).length <= MOST_WORDS;
  return (
    isShort &&
    !/^\s|[.,;:!?…\n]/.test(typed.replace(KEY, 'x').replace(SHORTENED, 'x').replace(INITIAL, 'x'))
  );
}

/** `[[` opens a link too, as in Obsidian. It is open until the second closing bracket. */
export function bracketedAtEnd(text: string): { start: number; query: string } | null {
  const found = /\[\[([^\n[\]]*)\]?$/.exec(text);
  return found && { start: found.index, query: found[1] ?? '' };
}

/** The thing with the longest name that `typed` begins with and goes past, and the words after it. */
export function namedAtStart<Thing extends { name: string }>(
  things: readonly Thing[],
  typed: string,
): { thing: Thing; rest: string } | null {
  const wordEnds = [...typed.trimEnd().matchAll(/[^\p{L}\p{M}\p{N}-]/gu)];
  for (const { index } of wordEnds.reverse()) {
    const start = folded(typed.slice(0, index));
    const thing = start && things.find(({ name }) => folded(name) === start);
    if (thing) return { thing, rest: typed.slice(index) };
  }
  return null;
}
