import { diceProblem } from '@/lib/dice';
import { clamp } from '@/lib/engine/numbers';
import { singularOf } from '@/lib/engine/plurals';
import { MAX_COMBATANTS } from '../roster-count';
import { boldMentions, countBefore, overlaps, plainMentions, type Mention } from './foe-mentions';
import type { Passage } from './passage';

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

export const FIGHTING =
  /\b(?:attack|ambush|lurk|guard|fight|charg|patrol|hostile|leap|pounce|prowl|defend|stalk)/i;
const COUNT_AFTER = /^ ?(?:\([x×]? ?(\d{1,3}|\d?d\d{1,2})\)|[x×] ?(\d{1,3})\b|: (\d{1,2})(?=:|$))/;
const NAMES_AFTER = /^ \((?:(?:known as|named|called) )?([^()]{1,400})\)/;
const NAME = /^\p{Lu}[\p{L}'’-]*(?: (?:(?:the|of|de|van|von) )?\p{Lu}[\p{L}'’-]*){0,3}$/u;
const PROPER = String.raw`\p{Lu}[\p{L}'’-]+(?: \p{Lu}[\p{L}'’-]+){0,2}`;
/** "Vessa, a **spy**", which must open its sentence, or "Vessa (a **spy**)". */
const NAME_BEFORE = new RegExp(
  String.raw`(?:^|[.!?] )(${PROPER}), (?:an?|the) $|(?<!\b(?:in|at|of|from|[Tt]he) |\p{Lu}\S* |\S)(${PROPER}) \((?:an? |use )?$`,
  'u',
);
const NAME_AFTER = new RegExp(String.raw`^,? (?:named|called) (${PROPER})`, 'u');
/** Sentences open with these and a comma, as they do with a name. */
const NO_NAME =
  /^(?:\w+ly|\w+side|\w+where|here|there|then|now|later|above|below|beyond|however|meanwhile|overhead|ahead|\w+stairs|soon|next|first|also|otherwise|instead|within|tonight|the)$/i;

function namesAround(before: string, after: string): string[] {
  const [, opening, bracketed] = NAME_BEFORE.exec(before) ?? [];
  const [first = '', ...rest] = (opening ?? bracketed ?? NAME_AFTER.exec(after)?.[1] ?? '').split(
    ' ',
  );
  // "Emily" ends as "Suddenly" does, but has a surname to show that it is a name.
  const isName = rest.length > 0 ? !/^the$/i.test(first) : first !== '' && !NO_NAME.test(first);
  if (isName) return [[first, ...rest].join(' ')];
  const listed = NAMES_AFTER.exec(after)?.[1]?.replace(/ (?:by|to|among) .*/, '');
  const names = listed?.split(/,? and |, /).map((name) => name.trim()) ?? [];
  // Capitals alone are a book or a figure: "(MM)".
  return names.every((name) => NAME.test(name) && /\p{Ll}/u.test(name)) ? names : [];
}

export function foesAt(text: string, { start, end }: Mention, signs: FoeSigns): Foes[] {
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
  const inBold = boldMentions(passage).filter((at) => read([at]).length > 0);
  if (!signs.isRoster) return read(inBold);
  const mentions = plainMentions(text, signs.isCreature);
  // "Six bandits wait. The bandits are bored" is six, and "two bandits guard it" has no guard.
  const counted = mentions.filter(({ start, end }, index) => {
    const from = Math.max(mentions[index - 1]?.end ?? 0, start - 80);
    return countBefore(text.slice(from, start)) ?? COUNT_AFTER.test(text.slice(end, end + 12));
  });
  if (inBold.length > 0) {
    const beside = counted.filter((each) => !inBold.some((bold) => overlaps(bold, each)));
    return read([...inBold, ...beside].sort((a, b) => a.start - b.start));
  }
  const isListed = ({ start, end }: Mention): boolean =>
    /^(?:$|[,;.:]| [(–—-]| and )/.test(text.slice(end, end + 5)) &&
    /(?:^|[,;] |\band )$/.test(text.slice(Math.max(0, start - 5), start));
  const wanted = mentions.filter((each) => counted.includes(each) || isListed(each));
  return read(wanted.length > 0 ? wanted : mentions.slice(0, 1));
}
