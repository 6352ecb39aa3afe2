// Old-school rolls, which have no DC: "found on 1 in 6, springs on 2 in 6, save or take 1d6".
import { OWN_SAVE, PLAIN_SAVE_DC } from '@/lib/engine/own-save';
import type { Step } from '../check-chain';
import type { Check } from '../records/check';

const CHANCE = /\b([1-5])[ -]in[ -]6\b/gi;
const SPRINGS = /\b(?:spr[iu]ngs?|trigger(?:s|ed)?|go(?:es)? off|set off|falls?|breaks?)\b/i;
const SAVE = /\bsav(?:e|ing throw)\b(?: at ([+−-]\d))?(?=[^.;]{0,40}\bor\b)/i;
const OR_ELSE = /^.*?\bor (.+)/i;

interface ReadChances {
  rolls: Partial<Pick<Check, Step>>;
  /** What the sentence says of failing. */
  failure: string;
}

/** Null for a sentence that asks for no such roll. */
export function chancesIn(sentence: string): ReadChances | null {
  const rolls: ReadChances['rolls'] = {};
  let end = 0;
  for (const { 0: whole, 1: faces, index } of sentence.matchAll(CHANCE)) {
    const clause = sentence.slice(end, index).split(/[:,;]/).at(-1) ?? '';
    rolls[SPRINGS.test(clause) ? 'springs' : 'attempt'] ??= { in6: Number(faces) };
    end = index + whole.length;
  }
  const save = SAVE.exec(sentence);
  if (save) {
    const bonus = Number(save[1]?.replace('−', '-') ?? 0);
    rolls.save = { using: OWN_SAVE, dc: PLAIN_SAVE_DC - bonus };
    end = save.index;
  }
  if (!save && end === 0) return null;
  const rest = sentence.slice(end);
  const sprung = rolls.springs ? rest.replace(/^\W+/, '') : '';
  return { rolls, failure: OR_ELSE.exec(rest)?.[1] ?? sprung };
}
