// What stands before and after a stat line: its name, its specials, and what it is.
import pluralize from 'pluralize';
import type { PrintedEntry } from '@/lib/engine/printed';
import { signsOf, wordsFrom, type Line } from '../lines';
import { cleanName, headsParagraph, looksLikeName } from '../naming';
import { unwrap } from '../unwrap';
import { specialOf } from './figures';
import { HAS_A_FIGURE } from './passages';

const HOW_MANY =
  /(?:^| )(\d{1,3}|\d?d\d{1,2}(?:\+\d)?|an?|the|one|two|three|four|five|six|seven|eight|nine|ten|twelve|some|several)(?: [x×])? (?=\p{L})/giu;
const COUNT_AFTER = / ?\([x×]?\d[\dd+-]{0,5}\)$| [x×]\d{1,2}$/i;
const END_OF_SENTENCE = /(?<!\b(?:St|Mr|Dr))[.!?;] |\n/;
const LONGEST_NAME = 6;
const MOST_LINES_AFTER = 40;

/** The creature that "Goblin:", "2d4 goblins (" or "The hall holds three giant rats (" ends with. */
export function nameAtEndOf(words: string): { name: string; isInProse: boolean } {
  const sentence = words.slice(-200).split(END_OF_SENTENCE).at(-1) ?? '';
  const bare = sentence.replace(/[ :,.([–—-]+$/, '');
  const phrase = bare.replace(COUNT_AFTER, '').split(': ').at(-1) ?? '';
  // "Captain of the Guard" is all one name.
  const isTitle = /^\p{Lu}/u.test(phrase) && !/ (?!of |the )\p{Ll}/u.test(phrase);
  const count = [...phrase.matchAll(HOW_MANY)]
    .filter(([, word = '']) => !(isTitle && /^the$/i.test(word)))
    .at(-1);
  const counted = count ? phrase.slice(count.index + count[0].length) : phrase;
  const each = counted.split(' ');
  const noun = each.length > LONGEST_NAME ? each.slice(-2).join(' ') : counted;
  const isMany = COUNT_AFTER.test(bare) || !/^(?:1|an?|one|the)$/i.test(count?.[1] ?? 'a');
  return {
    name: /\p{L}/u.test(noun) ? cleanName(isMany ? pluralize.singular(noun) : noun) : '',
    isInProse: words.trimStart().length > sentence.length || bare.length - noun.length > 12,
  };
}

export interface Tail {
  specials: PrintedEntry[];
  paragraphs: string[];
  /** The place of its last line. */
  last: number;
}

function isProse(lines: readonly Line[], at: number): boolean {
  const hasFigures = (place: number): boolean =>
    HAS_A_FIGURE.test(signsOf(lines[place]).slice(0, 100));
  const line = lines[at];
  if (line?.kind !== 'words' || line.level || line.cells || hasFigures(at)) return false;
  const isNextName = looksLikeName(line) && hasFigures(wordsFrom(lines, at + 1));
  return !isNextName && !headsParagraph(lines, at);
}

/** The named bullets under a stat line. One with a heading of its own has the prose about it too. */
export function tailOf(lines: readonly Line[], after: number, heading?: string): Tail {
  const tail: Tail = { specials: [], paragraphs: [], last: after };
  const words = heading?.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  let at = wordsFrom(lines, after + 1);
  while (isProse(lines, at) && at - after < MOST_LINES_AFTER) {
    const opening = lines[at];
    let end = at + 1;
    while (isProse(lines, end) && !lines[end]?.isBullet && !lines[end]?.lead) end += 1;
    const text = unwrap(lines.slice(at, end).map((line) => line.text));
    const special = specialOf(text);
    const isNamed = special.text && !/^(?:special|treasure|exits?|traps?)$/i.test(special.name);
    if (isNamed && (opening?.isBullet || (opening?.lead && heading))) tail.specials.push(special);
    else if (words.some((word) => text.toLowerCase().includes(word))) tail.paragraphs.push(text);
    else break;
    tail.last = end - 1;
    at = wordsFrom(lines, end);
  }
  return tail;
}
