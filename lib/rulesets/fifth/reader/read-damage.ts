import { diceProblem } from '@/lib/dice';
import { DAMAGE_TYPES, type DamagePart, type DamageType } from '../creature';

const DICE = String.raw`\d+ ?d\d+(?: ?[+-] ?\d+(?:d\d+)?)*`;
/** A pattern for "7 (2d6)", "2d6", "(2d6)" or "7". */
export const AMOUNT = String.raw`(?:(?:\d+ ?)?\( ?${DICE} ?\)|${DICE}|\d+)`;
const TYPE = DAMAGE_TYPES.join('|');
/** "7 (2d6) fire damage", "2d6 fire damage", "1 cold or fire damage". */
const PART = new RegExp(
  String.raw`^(${AMOUNT}) (?:magical )?(${TYPE})(?: or (${TYPE}))? damage(?: \([^()]*choice\))?`,
  'i',
);
const PLUS = /^,? (?:plus|and) (?=\d)/i;
const END_OF_CLAUSE = /^(?:$|[.;]|,? and (?!\d)|, must make )/i;

export interface ReadPart extends DamagePart {
  /** A second type that the attacker may choose. */
  orType?: DamageType;
}

export interface Sum {
  parts: ReadPart[];
  /** The text after the last part. */
  rest: string;
}

/** Reads the damage at the very start of the text, with each "plus" that follows it. */
export function readSum(text: string): Sum {
  const parts: ReadPart[] = [];
  let rest = text;
  let next: string | undefined = text;
  while (next !== undefined) {
    const match: RegExpExecArray | null = PART.exec(next);
    const part = match && partFrom(match);
    if (!match || !part) break;
    parts.push(part);
    rest = next.slice(match[0].length);
    next = afterPlus(rest);
  }
  return { parts, rest };
}

export function afterPlus(text: string): string | undefined {
  return PLUS.test(text) ? text.replace(PLUS, '') : undefined;
}

/** Whether the damage before this text stands as it is, with no "if" or "for every" on it. */
export function endsClause(text: string): boolean {
  return END_OF_CLAUSE.test(text);
}

export function plainParts(parts: ReadPart[]): DamagePart[] {
  return parts.map(({ dice, type }) => ({ dice, type }));
}

/** The notation in whatever `AMOUNT` matched, if it can be rolled. */
export function diceOf(amount: string): string | undefined {
  const dice = amount.replace(/^.*\(|[) ]/g, '').toLowerCase();
  return diceProblem(dice) ? undefined : dice;
}

function partFrom([, amount = '', type, orType]: RegExpExecArray): ReadPart | undefined {
  const dice = diceOf(amount);
  const named = (word?: string): DamageType | undefined =>
    DAMAGE_TYPES.find((each) => each === word?.toLowerCase());
  const firstType = named(type);
  return firstType && dice ? { dice, type: firstType, orType: named(orType) } : undefined;
}
