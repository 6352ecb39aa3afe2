import { addTo } from '@/lib/engine/grouping';
import { literally } from '@/lib/engine/patterns';
import { TITLES } from '@/lib/engine/titles';

/** Someone whom a text may name. One with no alias matters too: their name must be left whole. */
export interface Named {
  name: string;
  alias: string;
  /** Only its whole name counts: the "Keep" of "Rook Keep" is an everyday word. */
  isPlace?: boolean;
}

/** Words that are, or may be, the true name of someone with an alias. */
export interface Mention {
  words: string;
  start: number;
  of: Named;
  /** False when they may as well be someone else's: the "Venn" of "Tom Venn". */
  isSure: boolean;
}

/** Words of a name that give nobody away. */
const COMMON = new RegExp(String.raw`^(?:the|old|young|little|big|${TITLES})\.?$`, 'i');

/** Words that have a capital for opening a sentence or standing in a title, and are in no name. */
const SMALL_WORD =
  /^(?:the|an?|and|but|or|so|then|now|when|while|where|who|why|how|if|as|at|by|for|from|in|of|on|to|with|after|before|is|was|has|only|even|like|meet|meeting|find|finding)$/i;

const WORD_BEFORE = /(?<![\p{L}'’])(\p{Lu}[\p{L}'’]*[ -]|(?:Mrs?|Dr|St)\. )$/u;
const WORD_AFTER = /^[ -](\p{Lu}\p{L}+)/u;
const LONGEST_WORD = 40;
const ARTICLE = /^the /i;

function wordsOf(name: string): string[] {
  return name.split(/\s+/);
}

/** What someone might be called for short: "Orla", "Venn" or "Lady Venn" of "Lady Orla Venn". */
function shortForms({ name, alias, isPlace }: Named): string[] {
  if (isPlace) return [];
  const words = wordsOf(name.replace(ARTICLE, ''));
  const known = wordsOf(alias.toLowerCase());
  const parts = words.filter(
    (word) =>
      /^\p{Lu}.{2}/u.test(word) && !COMMON.test(word) && !known.includes(word.toLowerCase()),
  );
  const [first = '', ...rest] = words;
  const titled = COMMON.test(first) ? parts.map((part) => `${first} ${part}`) : [];
  const untitled = titled.length > 0 && rest.length > 1 ? [rest.join(' ')] : [];
  return [...parts, ...titled, ...untitled];
}

/** Whom each wording may mean. A whole name means its owner, and an alias gives nobody away. */
function meaningsAmong(cast: readonly Named[]): Map<string, Named[]> {
  const people = new Map<string, Named>();
  for (const each of cast) if (!people.get(each.name)?.alias) people.set(each.name, each);

  const meanings = new Map<string, Named[]>();
  for (const person of people.values()) {
    for (const form of new Set(shortForms(person))) {
      addTo(meanings, form, person);
    }
  }
  for (const [name, person] of people) {
    meanings.set(name, [person]);
    if (ARTICLE.test(name)) meanings.set(name.replace(ARTICLE, 'the '), [person]);
  }
  for (const { alias } of cast) if (alias) meanings.set(alias, []);
  return meanings;
}

function adjoinsAName(text: string, start: number, end: number): boolean {
  const before = WORD_BEFORE.exec(text.slice(Math.max(0, start - LONGEST_WORD), start));
  const after = WORD_AFTER.exec(text.slice(end, end + LONGEST_WORD));
  return [before?.[1]?.trim(), after?.[1]].some((word) => word && !SMALL_WORD.test(word));
}

export function mentionsIn(text: string, cast: readonly Named[]): Mention[] {
  if (!cast.some(({ alias }) => alias)) return [];
  const meanings = meaningsAmong(cast);
  const choices = [...meanings.keys()].sort((a, b) => b.length - a.length).map(literally);
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(?:${choices.join('|')})(?![\\p{L}\\p{N}])`, 'gu');

  return [...text.matchAll(anyName)].flatMap(({ 0: words, index: start }) => {
    const meant = meanings.get(words) ?? [];
    const isOneWord = wordsOf(words.replace(ARTICLE, '')).length === 1;
    const mayBeLonger = isOneWord && adjoinsAName(text, start, start + words.length);
    const isSure = meant.length === 1 && !mayBeLonger;
    return meant.filter(({ alias }) => alias).map((of) => ({ words, start, of, isSure }));
  });
}

/**
 * Puts the alias wherever plain text surely has a true name. A doubtful one is left, because
 * "Tom The Widow" tells players more than "Tom Venn" does.
 */
export function disguised(text: string, cast: readonly Named[]): string {
  const sure = mentionsIn(text, cast).filter(({ isSure }) => isSure);
  return sure.reduceRight((masked, { words, start, of }) => {
    const before = masked.slice(0, start);
    const opening = ARTICLE.test(of.alias) ? before.replace(/\bthe $/i, '') : before;
    return opening + of.alias + masked.slice(start + words.length);
  }, text);
}
