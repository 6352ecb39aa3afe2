// The lines of a stat block, to and from the words that a book has for them.
import { PRINTED_ABILITIES, type PrintedAbility, type StatBlock } from '@/lib/engine/printed';
import { joined } from '@/lib/engine/words';
import { plainSigns } from '../figures';
import { wordListOf } from './values';

export const ABILITY_WORDS: Record<PrintedAbility, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};
export const WAYS_TO_MOVE = ['walk', 'burrow', 'climb', 'fly', 'swim'];
export const SENSES = ['blindsight', 'darkvision', 'tremorsense', 'truesight'];
export const PHYSICAL = /\b(?:bludgeoning|piercing|slashing)\b/i;

const PASSIVE = /passive perception:? ?(\d{1,2})/i;
const ONE_WORD = /^(?:and )?[a-z]+\.?$/i;

/** From "dex", "Dex" or "Dexterity". */
export function abilityOf(word: string): PrintedAbility | undefined {
  const lower = word.toLowerCase();
  return PRINTED_ABILITIES.find(
    (ability) => ability === lower || ABILITY_WORDS[ability].toLowerCase() === lower,
  );
}

export function withSign(bonus: number): string {
  return bonus < 0 ? String(bonus) : `+${bonus}`;
}

export function titleCase(words: string): string {
  return words.replace(/(?<=^| )[a-z]/g, (letter) => letter.toUpperCase());
}

/** "a, b, and c", as stat blocks have it. */
export function series(words: string[], last = 'and'): string {
  if (words.length <= 2) return words.join(` ${last} `);
  return `${words.slice(0, -1).join(', ')}, ${last} ${words.at(-1)}`;
}

export function unbracketed(words: string): string {
  return words.replace(/^\(([^()]*)\)$/, '$1');
}

export function hitDiceOf(words: string): string | undefined {
  return plainSigns(unbracketed(words)).replace(/\s/g, '').toLowerCase() || undefined;
}

export function speedPhrase(way: string, distance: string, aside = ''): string {
  return joined([way !== 'walk' && way, distance, aside], ' ');
}

export function rechargeWords(face: number): string {
  return face >= 6 ? 'Recharge 6' : `Recharge ${face}-6`;
}

export function costWords(cost = 1): string {
  return cost > 1 ? `Costs ${cost} Actions` : '';
}

/** Adds each limit in brackets, unless the name has one of its kind already. */
export function nameWith(name: string, limits: string[]): string {
  const kinds = [/\brecharge/i, /\d ?\/ ?[a-z]/i, /\bcosts? \d|\d actions/i];
  const isSaid = (limit: string): boolean =>
    name.toLowerCase().includes(limit.toLowerCase()) ||
    kinds.some((kind) => kind.test(limit) && kind.test(name));
  const added = limits.filter((limit) => limit && !isSaid(limit));
  return added.length > 0 ? `${name} (${added.join('; ')})` : name;
}

export function sensesOf(words: string): Pick<StatBlock, 'senses' | 'passivePerception'> {
  const passive = PASSIVE.exec(words)?.[1];
  const others = words.replace(PASSIVE, '').split(/[,;]/);
  return {
    senses: joined(others.map((sense) => sense.trim())),
    ...(passive && { passivePerception: Number(passive) }),
  };
}

export function legendaryCountIn(words: string): number | undefined {
  const count = /\b([1-9]) legendary actions?\b|\baction uses: ([1-9])\b/i.exec(words);
  return count ? Number(count[1] ?? count[2]) : undefined;
}

export function commaListOf(value: unknown): string[] {
  return wordListOf(wordListOf(value).flatMap((words) => words.split(/[,;]/)))
    .map((name) => name.replace(/^and |\.$/gi, ''))
    .filter((name) => /\p{L}/u.test(name));
}

function clausesIn(group: string): string[] {
  const words = wordListOf(group.split(',')).filter((word) => /\p{L}/u.test(word));
  const qualified = words.findIndex((word) => !ONE_WORD.test(word));
  if (qualified < 0) return commaListOf(words);
  // "from nonmagical attacks" reaches back over the weapons' types, and no further.
  const isOfWeapons = PHYSICAL.test(words[qualified] ?? '');
  const endsAList = /^and /i.test(words[qualified] ?? '');
  const isReached = (word = ''): boolean => (isOfWeapons ? PHYSICAL.test(word) : endsAList);
  let from = qualified;
  while (from > 0 && isReached(words[from - 1])) from -= 1;
  const isApart = (word = ''): boolean => /^[a-z]+$/i.test(word) && !PHYSICAL.test(word);
  let to = words.length;
  while (isApart(words[to - 1])) to -= 1;
  return [...words.slice(0, from), words.slice(from, to).join(', '), ...words.slice(to)];
}

/** One clause for each defence, from a line or from a list that was cut at every comma. */
export function defencesOf(value: unknown): string[] {
  return wordListOf(value)
    .join(', ')
    .replace(/(?<=\b(?:weapons|attacks)), (?=(?:bludgeoning|piercing|slashing)\b)/gi, '; ')
    .split(';')
    .flatMap(clausesIn);
}
