import { diceProblem } from '@/lib/dice';
import { clamp } from '@/lib/engine/numbers';
import { singularOf } from '@/lib/engine/plurals';
import { MAX_COMBATANTS } from '../roster-count';
import { countOfWord, type Passage } from './passage';

/** "Six **bandits** (Artur, Dobarn…)". */
export interface Foes {
  /** In the singular and in lower case. */
  kind: string;
  /** A number or dice. */
  count: string;
  names: string[];
}

export interface FoeSigns {
  isCreature(name: string): boolean;
  /** The text is known to be about foes, so a creature needs neither bold nor a count. */
  isRoster?: boolean;
}

interface Mention {
  start: number;
  end: number;
}

const LONGEST_KIND = 4;
const WORD = /[\p{L}][\p{L}'’-]*/gu;
/** A count does not reach over these to the creature: "two doors and the **ogre**". */
const ENDS_PHRASE =
  /^(?:the|and|or|with|by|to|in|on|at|from|for|is|are|as|that|his|her|its|their|these|those|feet|ft|rounds?|minutes?|hours?|days?)$|[.,;:!?)]$/i;
const FIGHTING =
  /\b(?:attack|ambush|lurk|guard|fight|charg|patrol|hostile|leap|pounce|prowl|defend|stalk)/i;
const COUNT_AFTER = /^ ?(?:\([x×]? ?(\d{1,3}|\d?d\d{1,2})\)|[x×] ?(\d{1,3})\b|: (\d{1,2})(?=:|$))/;
const NAMES_AFTER = /^ \((?:(?:known as|named|called) )?([^()]{1,400})\)/;
const NAME = /^\p{Lu}[\p{L}'’-]*(?: (?:(?:the|of|de|van|von) )?\p{Lu}[\p{L}'’-]*){0,3}$/u;
const NAME_BEFORE = /(?:^|[.!?] )(\p{Lu}[\p{L}'’-]+(?: \p{Lu}[\p{L}'’-]+){0,2}), an? $/u;
/** Sentences open with these and a comma, as they do with a name. */
const NO_NAME =
  /^(?:\w+ly|\w+side|\w+where|here|there|then|now|later|above|below|beyond|however|meanwhile|overhead|ahead|\w+stairs|soon|next|first|also|otherwise|instead|within|tonight)$/i;

/** A few words may stand between a count and its creature: "two drunken harbour guards". */
function countBefore(before: string): string | undefined {
  const words = before.trimEnd().split(/\s+/).slice(-5).reverse();
  for (const [index, written] of words.entries()) {
    const word = written.replace(/^[("“]/, '').toLowerCase();
    if (/^\d?d\d{1,2}(?:\+\d)?$/.test(word) && !diceProblem(word)) return word;
    const count = countOfWord(word);
    if (count === 12 && word === 'dozen') {
      const dozens = words.slice(index + 1, index + 3);
      return String(/half/i.test(dozens.join()) ? 6 : 12 * (countOfWord(dozens[0] ?? '') ?? 1));
    }
    if (count) return String(count);
    if (ENDS_PHRASE.test(word)) return undefined;
  }
  return undefined;
}

function namesAround(before: string, after: string): string[] {
  const leader = NAME_BEFORE.exec(before)?.[1];
  if (leader && !NO_NAME.test(leader)) return [leader];
  const listed = NAMES_AFTER.exec(after)?.[1]?.replace(/ (?:by|to|among) .*/, '');
  const names = listed?.split(/,? and |, /).map((name) => name.trim()) ?? [];
  // Capitals alone are a book or a figure: "(MM)".
  return names.every((name) => NAME.test(name) && /\p{Ll}/u.test(name)) ? names : [];
}

function boldMentions({ text, bold }: Passage): Mention[] {
  let reached = 0;
  return bold.flatMap((words) => {
    // The same words may stand earlier in plain type, where they have no count.
    const first = text.indexOf(words, reached);
    let start = first;
    const isCounted = (at: number): boolean =>
      countBefore(text.slice(Math.max(0, at - 80), at)) !== undefined;
    while (start >= 0 && !isCounted(start)) start = text.indexOf(words, start + words.length + 1);
    if (start < 0) start = first;
    if (start < 0 || words.trim().endsWith(':')) return [];
    reached = start + words.length;
    const [lead = ''] = /^\S+ /.exec(words) ?? [];
    const hasOwnCount = lead !== '' && countBefore(lead) !== undefined;
    return { start: start + (hasOwnCount ? lead.length : 0), end: reached };
  });
}

/** The longest runs of words that name a creature. */
function plainMentions(text: string, { isCreature }: FoeSigns): Mention[] {
  const words = [...text.matchAll(WORD)];
  const mentions: Mention[] = [];
  words.forEach(({ index: start }, place) => {
    if (start < (mentions.at(-1)?.end ?? 0)) return;
    const ends = words
      .slice(place, place + LONGEST_KIND)
      .map((last) => last.index + last[0].length);
    const end = ends.findLast((each) => isCreature(text.slice(start, each)));
    if (end) mentions.push({ start, end });
  });
  return mentions;
}

function foesAt(text: string, { start, end }: Mention, signs: FoeSigns): Foes[] {
  const [before, after] = [text.slice(Math.max(0, start - 80), start), text.slice(end, end + 420)];
  const written = text
    .slice(start, end)
    .trim()
    .replace(/[.,;]$/, '')
    .toLowerCase();
  if (!/^\p{L}[\p{L}'’ -]{1,60}$/u.test(written)) return [];
  // A word before a colon is a label, except in a list of monsters.
  if (after.startsWith(':') && !(signs.isRoster && signs.isCreature(written))) return [];
  const [, bracketed, times, cell] = COUNT_AFTER.exec(after) ?? [];
  const said = bracketed ?? times ?? cell ?? countBefore(before);
  const names = namesAround(before, after);
  const kind = singularOf(written);
  const isAtWork = names.length > 0 || FIGHTING.test(after.split(/[.!?]/)[0] ?? '');
  // Bold also marks levers and doors, so what no bestiary has must be counted and act like a foe.
  const isFoe = signs.isCreature(written)
    ? said !== undefined || isAtWork || signs.isRoster
    : said !== undefined && (isAtWork || signs.isRoster);
  if (!isFoe || (said?.includes('d') && diceProblem(said))) return [];
  if (said?.includes('d')) return [{ kind, count: said, names: [] }];
  const count = clamp(Number(said ?? names.length), 1, MAX_COMBATANTS);
  return [{ kind, count: String(count), names: names.length <= count ? names : [] }];
}

/** The creatures that a passage puts in the party's way. */
export function foesIn(passage: Passage, signs: FoeSigns): Foes[] {
  const { text } = passage;
  const read = (mentions: Mention[]): Foes[] => mentions.flatMap((at) => foesAt(text, at, signs));
  const inBold = read(boldMentions(passage));
  if (inBold.length > 0 || !signs.isRoster) return inBold;
  const mentions = plainMentions(text, signs);
  // "Six bandits wait. The bandits are bored" is six, and "two bandits guard it" has no guard.
  const counted = mentions.filter(({ start, end }, index) => {
    const from = Math.max(mentions[index - 1]?.end ?? 0, start - 80);
    return countBefore(text.slice(from, start)) ?? COUNT_AFTER.test(text.slice(end, end + 12));
  });
  const isListed = ({ start, end }: Mention): boolean =>
    /^(?:$|[,;.:]| [(–—-]| and )/.test(text.slice(end, end + 5)) &&
    /(?:^|[,;] |\band )$/.test(text.slice(Math.max(0, start - 5), start));
  const wanted = mentions.filter((each) => counted.includes(each) || isListed(each));
  return read(wanted.length > 0 ? wanted : mentions.slice(0, 1));
}

/** For a text that sets no creature in bold. Only a number shows that they are there to be met. */
export function countedFoesIn({ text }: Passage, signs: FoeSigns): Foes[] {
  return plainMentions(text, signs)
    .filter(({ start }) => {
      const last = /\S+ $/.exec(text.slice(Math.max(0, start - 20), start))?.[0] ?? '';
      return countBefore(last) !== undefined && !/^an?(?:other)? $/i.test(last);
    })
    .flatMap((mention) => foesAt(text, mention, signs));
}
