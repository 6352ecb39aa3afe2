import type { Coin } from '@/lib/engine/ledger/coins';
import { singularOf } from '@/lib/engine/plurals';
import { capitalised, sameName } from '@/lib/engine/words';
import { countOfWord } from '@/lib/prep/adventure/passage';

export interface ItemDraft {
  name: string;
  count: number | null;
  /** It was saved under this name, or the rule set has it, so the name is not read for counts or lists. */
  isSettled?: boolean;
}

const COUNT_THEN_NAME = /^(\d{1,3}(?:,\d{3})+|\d+|[a-z]+(?= ))\s*([x×])?\s+(([a-z]*).*)$/i;
const MEASURES = ['ft', 'foot', 'feet', 'inch', 'inches', 'lb', 'lbs', 'pound', 'pounds'];

/** A capital makes it part of a name: "Seven League Boots". "Pair of boots" is one thing too. */
function numberOf(word: string): number | undefined {
  if (/^\d/.test(word)) return Number(word.replaceAll(',', ''));
  return /^(?:[A-Z]|pair|couple|trio)/.test(word) ? undefined : countOfWord(word);
}

export function opensWithCount(text: string): boolean {
  return numberOf(/^\S*/.exec(text)?.[0].replace(/(?<=\d)\D+$/, '') ?? '') !== undefined;
}

/** "2 potions of healing" is two of "Potion of healing". "50 feet of rope" is one thing. */
function readItem(item: ItemDraft, coins: readonly Coin[]): ItemDraft {
  const [, written = '', times, name, firstWord = ''] =
    COUNT_THEN_NAME.exec(item.name.trim()) ?? [];
  const count = numberOf(written);
  if (!name || count === undefined || (item.count ?? 1) !== 1) return item;
  if (times) return { name, count };
  const units = [...MEASURES, ...coins.map(({ code }) => code)];
  if (/^\d/.test(written) && units.includes(firstWord.toLowerCase())) return item;
  return { name: capitalised(count === 1 ? name : singularOf(name)), count };
}

/** A comma or an "and" that is outside brackets. The comma of "1,000" has no space after it. */
const JOINT = /([,;] (?:and )?| and )(?![^(]*\))/;
/** Lists of gear put the kind last: "Rope, hempen", "Crossbow, light". */
const KIND =
  /(?:ed|en|able|['’]s|\b(?:light|heavy|hand|short|long|small|large|great|greater|superior|supreme|fine|common|basic|silk|iron|steel|silver|gold|wood|leather|standard|trail|bullseye))$/i;
const DETAIL = /^(?:\+\d|(?:worth|with|of|in|set|which|that|each|still)\b)/i;

function isMoreOfTheLast(words: string): boolean {
  return DETAIL.test(words) || KIND.test(words.replace(/\s*\(.*\)$/, ''));
}

/** The things in a list. "Flint and steel" is one, so only an amount on either side makes "and" part two. */
export function thingsIn(text: string, isAmount = (_: string): boolean => false): string[] {
  const [first = '', ...rest] = text.trim().split(JOINT);
  const things = [first];
  for (let at = 0; at < rest.length; at += 2) {
    const [joint = '', words = ''] = rest.slice(at);
    const last = things.at(-1) ?? '';
    const isListed = joint !== ' and ' && (!isMoreOfTheLast(words) || /^\+\d \w/.test(words));
    if (opensWithCount(words) || isAmount(last) || isListed) things.push(words);
    else things[things.length - 1] = last + joint + words;
  }
  return things.map((thing) => thing.trim()).filter(Boolean);
}

/** What one typed row comes to. `known` are the rule set's own names, which are never cut up. */
export function readItems(
  row: ItemDraft,
  coins: readonly Coin[],
  known: readonly string[] = [],
): ItemDraft[] {
  if (row.isSettled) return [row];
  const whole = readItem(row, coins);
  const things = thingsIn(row.name);
  const isOne = things.length < 2 || (row.count ?? 1) !== 1;
  if (isOne || known.some((name) => sameName(name, whole.name))) return [whole];
  return things
    .map((name) => readItem({ name, count: 1 }, coins))
    .map(({ name, count }) => ({ name: capitalised(name), count }));
}
