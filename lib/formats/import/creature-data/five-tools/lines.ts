// The lines above a stat block's entries, each of which has several shapes.
import { isFields, lookUp } from '@/lib/engine/fields';
import type { StatBlock } from '@/lib/engine/printed';
import { joined } from '@/lib/engine/words';
import { wholeNumberOf } from '../../figures';
import { quoted, type Notes } from '../notes';
import { defencesOf, hitDiceOf, series, speedPhrase, unbracketed, WAYS_TO_MOVE } from '../phrases';
import { at, itemsOf, wordListOf, wordsOf } from '../values';
import { untagged } from './tags';

export const SIZES: Record<string, string> = {
  T: 'Tiny',
  S: 'Small',
  M: 'Medium',
  L: 'Large',
  H: 'Huge',
  G: 'Gargantuan',
};
const ALIGNMENTS: Record<string, string> = {
  L: 'lawful',
  N: 'neutral',
  NX: 'neutral',
  NY: 'neutral',
  C: 'chaotic',
  G: 'good',
  E: 'evil',
  U: 'unaligned',
  A: 'any alignment',
};
const AXES = [
  ['L', 'NX', 'C'],
  ['G', 'NY', 'E'],
];

export function sizeOf(value: unknown): string {
  return series(
    wordListOf(value).map((size) => lookUp(SIZES, size) ?? size),
    'or',
  );
}

export function typeOf(value: unknown): Pick<StatBlock, 'type' | 'subtype'> {
  const kind = at(value, 'type') ?? value;
  const type = series(wordListOf(at(kind, 'choose') ?? kind), 'or');
  const swarmSize = sizeOf(at(value, 'swarmSize'));
  const tags = itemsOf(at(value, 'tags')).map((tag) =>
    isFields(tag) ? joined([untagged(tag.prefix), untagged(tag.tag)], ' ') : untagged(tag),
  );
  const plural = /^(?:undead|fey)$/.test(type) ? type : `${type.replace(/y$/, 'ie')}s`;
  return { type: swarmSize ? `swarm of ${swarmSize} ${plural}` : type, subtype: joined(tags) };
}

/** More than two letters are all the alignments that it may have. */
function rangeOfAlignments(letters: string[]): string {
  const narrowed = AXES.map((axis) => {
    const had = axis.filter((letter) => letters.includes(letter));
    const [lacked] = axis.filter((letter) => !letters.includes(letter));
    if (had.length === 1) return ALIGNMENTS[had[0] ?? ''];
    return had.length === 2 && lacked ? `non-${ALIGNMENTS[lacked]}` : '';
  });
  return joined(['any', ...narrowed, 'alignment'], ' ');
}

export function alignmentOf(value: unknown): string {
  const parts = itemsOf(value);
  if (parts.some(isFields)) {
    const choices = parts.map((part) => {
      const chance = wordsOf(at(part, 'chance'));
      const words = untagged(at(part, 'special')) || alignmentOf(at(part, 'alignment'));
      return chance ? `${words} (${chance}%)` : words;
    });
    return joined(choices, ' or ');
  }
  const letters = wordListOf(parts);
  if (letters.length > 2) return rangeOfAlignments(letters);
  return letters.map((letter) => lookUp(ALIGNMENTS, letter) ?? letter).join(' ');
}

/** Of "11 + the spell's level", the 11. */
function openingFigure(words: string, what: string, notes: Notes): number | undefined {
  const whole = wholeNumberOf(words);
  if (whole !== undefined || !words) return whole;
  const figure = wholeNumberOf(/^\d+/.exec(words)?.[0]);
  const taken = figure === undefined ? 'which is no number' : `of which ${figure} is taken`;
  notes.add(`Its ${what} is given as ${quoted(words)}, ${taken}.`);
  return figure;
}

function armourAside(armour: unknown): string {
  const from = joined(itemsOf(at(armour, 'from')).map(untagged));
  return joined([from, unbracketed(untagged(at(armour, 'condition')))], ' ');
}

export function armourOf(value: unknown, notes: Notes): Pick<StatBlock, 'ac' | 'acNote'> {
  const [usual, ...others] = itemsOf(value);
  const words = (armour: unknown): string =>
    untagged(at(armour, 'ac') ?? at(armour, 'special') ?? armour);
  const alternatives = others.map((other) => joined([words(other), armourAside(other)], ' '));
  const aside = armourAside(usual) || (wholeNumberOf(words(usual)) === undefined && words(usual));
  return { ac: openingFigure(words(usual), 'AC', notes), acNote: joined([aside, ...alternatives]) };
}

export function healthOf(value: unknown, notes: Notes): Pick<StatBlock, 'hp' | 'hitDice'> {
  const words = untagged(at(value, 'average') ?? at(value, 'special') ?? value);
  return {
    hp: openingFigure(words, 'HP', notes),
    hitDice: hitDiceOf(untagged(at(value, 'formula'))),
  };
}

export function speedOf(value: unknown): string {
  if (!isFields(value)) return typeof value === 'number' ? `${value} ft.` : untagged(value);
  const phrases = WAYS_TO_MOVE.flatMap((way) =>
    [...itemsOf(value[way]), ...itemsOf(at(value.alternate, way))].map((speed) => {
      const distance =
        speed === true ? 'at its speed' : `${wordsOf(at(speed, 'number') ?? speed)} ft.`;
      const hover = way === 'fly' && value.canHover ? '(hover)' : '';
      return speedPhrase(way, distance, untagged(at(speed, 'condition')) || hover);
    }),
  );
  const ways = series(wordListOf(at(value.choose, 'from')), 'or');
  const amount = `${wordsOf(at(value.choose, 'amount'))} ft.`;
  const choice = ways && speedPhrase(ways, amount, untagged(at(value.choose, 'note')));
  return joined([joined([...phrases, choice]), untagged(value.note)], ' ');
}

/** `key` is the line's own name, under which a clause lists its types again. */
export function clausesOf(value: unknown, key: string): string[] {
  if (typeof value === 'string') return defencesOf(untagged(value));
  return itemsOf(value).flatMap((clause) => {
    if (!isFields(clause)) return untagged(clause) || [];
    const types = clausesOf(clause[key], key);
    const [before, after] = [clause.special ?? clause.preNote, clause.note].map(untagged);
    return before || after ? joined([before, series(types), after], ' ') : types;
  });
}
