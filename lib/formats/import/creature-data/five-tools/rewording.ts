// How a copy changes the words of what it copies.
import { isFields, type Fields } from '@/lib/engine/fields';
import { sumOf } from '@/lib/engine/numbers';
import { challengeOf } from '../../figures';
import { Unreadable } from '../../reading';
import { quoted } from '../notes';
import { abilityOf, titleCase, withSign } from '../phrases';
import { at, modifierOf, numberAt, proficiencyAt, wordsOf } from '../values';

const LONGEST_TEXT = 10_000;
const LONGEST_PATTERN = 300;
const MOST_CHOICES = 8;
/** What says how an entry is laid out, and is none of its words. */
const LAYOUT_KEYS = ['type', 'style', 'source', 'displayAs', 'hidden', 'ability'];

export function withEveryText(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((inner) => withEveryText(inner, change));
  if (!isFields(value)) return value;
  const fields = Object.entries(value).map(([key, inner]) => [
    key,
    LAYOUT_KEYS.includes(key) ? inner : withEveryText(inner, change),
  ]);
  return Object.fromEntries(fields);
}

/** The pattern is the file's own, so one that could run for ever is not run. */
export function patternOf(source: unknown, flags: unknown): RegExp {
  const text = typeof source === 'string' ? source : '';
  const signs = text.replace(/\\./g, 'x').replaceAll('(?', '(');
  const count = (sign: RegExp): number => signs.match(sign)?.length ?? 0;
  const isQuick =
    text.length <= LONGEST_PATTERN &&
    !/\)[*+{]/.test(signs) &&
    count(/[*+{]/g) <= 1 &&
    count(/[?|]/g) <= MOST_CHOICES;
  const fault = new Unreadable(
    `It changes its text by a pattern that is not run: ${quoted(text)}.`,
  );
  if (!text || !isQuick) throw fault;
  try {
    return new RegExp(text, wordsOf(flags).includes('i') ? 'gi' : 'g');
  } catch {
    throw fault;
  }
}

/** Tags name things, and are left alone unless the change says otherwise. */
export function replacerOf(mod: Fields): (text: string) => string {
  const pattern = patternOf(mod.replace, mod.flags);
  const replacement = typeof mod.with === 'string' ? mod.with : '';
  return (text) => {
    if (text.length > LONGEST_TEXT || replacement.length > LONGEST_PATTERN * 10) {
      throw new Unreadable('It changes a text of more than 10,000 characters.');
    }
    if (mod.tagInsensitive) return text.replace(pattern, replacement);
    return text
      .split(/(\{@[^{}]*\})/)
      .map((part, place) => (place % 2 === 1 ? part : part.replace(pattern, replacement)))
      .join('');
  };
}

export function proficiencyOf(monster: Fields): number {
  return proficiencyAt(challengeOf(at(monster.cr, 'cr') ?? monster.cr) ?? 0);
}

export function modifierIn(monster: Fields, ability: string): number {
  return modifierOf(numberAt(monster, ability));
}

function shortNameOf(monster: Fields): string {
  const [name = ''] = wordsOf(monster.name).split(',');
  const short = wordsOf(monster.shortName);
  if (monster.isNamedCreature) return short || (name.split(' ')[0] ?? '');
  return `the ${(short || name).toLowerCase()}`;
}

function variableOf(monster: Fields, kind: string, detail: string): string | undefined {
  const modifier = modifierIn(monster, detail);
  if (kind === 'name') return wordsOf(monster.name);
  if (kind === 'short_name') return shortNameOf(monster);
  if (kind === 'title_short_name') return titleCase(shortNameOf(monster));
  if (kind === 'dc' || kind === 'spell_dc') return String(8 + proficiencyOf(monster) + modifier);
  if (kind === 'to_hit') return withSign(proficiencyOf(monster) + modifier);
  if (kind === 'damage_mod') return modifier ? ` ${withSign(modifier).replace(/\b/, ' ')}` : '';
  if (kind !== 'damage_avg') return undefined;
  const terms = detail.split('+').map((term) => term.trim());
  const sum = sumOf(terms, (term) => (abilityOf(term) ? modifierIn(monster, term) : Number(term)));
  return Number.isFinite(sum) ? String(Math.floor(sum)) : undefined;
}

/** Fills in `<$short_name$>`, `<$dc__con$>` and their like. */
export function withVariables(value: unknown, monster: Fields): unknown {
  return withEveryText(value, (text) =>
    text.replace(/<\$([^$]{1,60})\$>/g, (whole, variable: string) => {
      const [kind = '', detail = ''] = variable.split('__');
      return variableOf(monster, kind, detail) ?? whole;
    }),
  );
}
