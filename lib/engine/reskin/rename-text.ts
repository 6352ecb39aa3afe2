import { literally } from '../patterns';
import { pluralOf } from '../plurals';
import { TITLES } from '../titles';
import { capitalised } from '../words';
import type { Naming } from './contract';

/** "Captain Marrow", "Grik the Lame". */
const SOUNDS_PROPER = new RegExp(String.raw`^(?:${TITLES})\.? (?!of )\S|\S the \S`, 'i');

/** The word here is a thing, a spell or a class, and not the creature: "a normal tree". */
const THING_BEFORE = /\b(?:normal|ordinary|suit of) $/i;
const THING_AFTER = /^ (?:hand|armor|spells?|climb|damage)\b/i;

/** Whether it is one creature's own name, which takes no article. */
export function isProper({ name, isProperName }: Naming): boolean {
  return !/^the /i.test(name) && (isProperName || SOUNDS_PROPER.test(name));
}

export function patternOf(words: string): string {
  return literally(words).replace(/['’]/g, "['’]");
}

function isCalled(prose: string, form: string, next = ''): boolean {
  return new RegExp(String.raw`\bthe ${patternOf(form)}${next}(?![\p{L}-])`, 'iu').test(prose);
}

/**
 * What the prose calls a creature. An Adult Red Dragon is "the dragon", but the last word is not
 * always the one: a Swarm of Bats is "the swarm" and an Androsphinx "the sphinx". The other words
 * are tried only when it is not, or when they plainly act, since "the fire" is not a Fire Elemental.
 */
function formsOf(name: string, prose: string, kind: string): string[] {
  const bare = name.replace(/^the | \(.*\)$/gi, '');
  const names = /^[^/]+\/[^/]+$/.test(bare) ? bare.split('/') : [bare];
  const words = (names[0] ?? '').split(/ +/);
  const endings = words.map((_, from) => words.slice(from).join(' '));
  const used = endings.filter((form) => isCalled(prose, form));
  const acting = words.filter((word) => isCalled(prose, word, ' can'));
  if (used.length > 0) return [...names, ...used, ...acting];

  const last = words.at(-1) ?? '';
  const stems = Array.from({ length: Math.max(0, last.length - 5) }, (_, at) => last.slice(at + 1));
  const others = [...words.toReversed(), ...stems, kind];
  const fallback = others.find((form) => form !== '' && isCalled(prose, form));
  return fallback ? [...names, fallback] : names;
}

function articleFor(written: string, name: string): string {
  if (!/^an?$/i.test(written)) return written;
  return written.charAt(0) + (/^[aeiou]/i.test(name) ? 'n' : '');
}

export interface OldCreature {
  name: string;
  /** All of its text, from which its short names are learned. */
  prose: string;
  /** Its type, which the prose may use for want of a name: "the fiend". */
  kind?: string;
  /** Short names that the prose uses with no "the" to mark them. */
  alsoCalled?: string[];
}

/** Makes a function that puts the new name wherever a piece of the creature's text has the old. */
export function renamer(old: OldCreature, naming: Naming): (text: string) => string {
  const name = naming.name.replace(/^the /i, '');
  const isOwnName = isProper(naming);
  const singulars = [
    ...formsOf(old.name, old.prose, old.kind ?? ''),
    ...(old.alsoCalled ?? []),
  ].map((form) => form.toLowerCase());
  const forms = [...singulars, ...singulars.map(pluralOf)].sort((a, b) => b.length - a.length);
  const mention = new RegExp(
    String.raw`(?<![\p{L}-])(?:(the|this|an?) )?(${forms.map(patternOf).join('|')})(?![\p{L}-])`,
    'giu',
  );

  return (text) =>
    text.replace(mention, (found, article: string | undefined, form: string, at: number) => {
      const isThing =
        THING_BEFORE.test(text.slice(0, at)) ||
        (!article && THING_AFTER.test(text.slice(at + found.length)));
      // An action named by the bare word, such as a swarm's "Swarm", is a term of the rules.
      if (isThing || found === text) return found;

      const isPlural = !singulars.includes(form.toLowerCase().replaceAll('’', "'"));
      const called = isPlural && !isOwnName ? pluralOf(name) : name;
      if (article && !isOwnName) return `${articleFor(article, called)} ${called}`;
      return /^\p{Lu}/u.test(found) ? capitalised(called) : called;
    });
}
