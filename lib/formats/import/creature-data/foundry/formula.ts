// Foundry's formulas, such as "(@prof)d6 + max(1, @mod)", brought down to dice and one number.
import { averageOf, diceProblem } from '@/lib/dice';
import { lookUp } from '@/lib/engine/fields';
import { plainSigns } from '../../figures';

export interface Sum {
  /** Each with its sign: "+2d6". */
  dice: string[];
  flat: number;
}

/** What an `@path` stands for. */
export type Variables = (path: string) => unknown;

const LONGEST = 300;
const INNERMOST = /([a-z]*)\(([^()]*)\)/;
const FUNCTIONS: Record<string, (...figures: number[]) => number> = {
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  abs: Math.abs,
  max: Math.max,
  min: Math.min,
};

function productOf(term: string): number {
  const [first = '', ...factors] = term.split(/(?=[*/])/);
  return factors.reduce(
    (product, factor) => {
      const figure = Number(factor.slice(1) || NaN);
      return factor.startsWith('*') ? product * figure : product / figure;
    },
    Number(first || NaN),
  );
}

function sumWithoutBrackets(text: string): Sum | undefined {
  const terms = text
    .replace(/[+-]{2,}/g, (signs) => (signs.replaceAll('+', '').length % 2 ? '-' : '+'))
    .split(/(?<![*/])(?=[+-])/)
    .filter((term) => term !== '' && term !== '+');
  const sum: Sum = { dice: [], flat: 0 };
  for (const term of terms) {
    const [, sign, count, faces] = /^([+-]?)(\d*)d(\d+)$/.exec(term) ?? [];
    if (faces) sum.dice.push(`${sign || '+'}${count || 1}d${faces}`);
    else sum.flat += productOf(term);
  }
  return Number.isFinite(sum.flat) ? sum : undefined;
}

function withoutInnermost(text: string): string | undefined {
  const match = INNERMOST.exec(text);
  if (!match) return undefined;
  const [whole, name = '', inside = ''] = match;
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + whole.length)];
  const sums = inside.split(',').map(sumWithoutBrackets);
  if (sums.some((sum) => sum?.dice.length)) {
    const isOnlyAdded = !name && /(?:^|[+(])$/.test(before) && /^(?:$|[+)-])/.test(after);
    return isOnlyAdded ? before + inside + after : undefined;
  }
  const figures = sums.map((sum) => sum?.flat ?? NaN);
  const apply = lookUp(FUNCTIONS, name);
  return before + (apply ? apply(...figures) : `${name}${figures.join(',')}`) + after;
}

/** Undefined for a formula that turns on something unknown, or is more than a sum. */
export function readSum(formula: string, variables: Variables): Sum | undefined {
  if (formula.length > LONGEST) return undefined;
  let text: string | undefined = plainSigns(formula)
    .replace(/\[[^[\]]*\]/g, '')
    .replace(/@([\w.]+)/g, (_, path: string) => {
      const value = variables(path);
      return typeof value === 'number' || typeof value === 'string' ? String(value || 0) : '?';
    })
    .replace(/\s/g, '')
    .toLowerCase();
  if (text.length > LONGEST) return undefined;
  while (text?.includes('(')) text = withoutInnermost(text);
  const sum = text === undefined ? undefined : sumWithoutBrackets(text);
  return sum && { dice: sum.dice, flat: Math.floor(sum.flat) };
}

/** "2d6+3". */
export function notationOf({ dice, flat }: Sum): string {
  const bonus = flat === 0 && dice.length > 0 ? '' : `${flat < 0 ? '' : '+'}${flat}`;
  return (dice.join('') + bonus).replace(/^\+/, '');
}

/** "10 (2d6 + 3)". */
export function amountOf(sum: Sum, withAverage = true): string {
  const notation = notationOf(sum);
  const spaced = notation.replace(/(?<=\d)([+-])/g, ' $1 ');
  if (sum.dice.length === 0 || !withAverage || diceProblem(notation)) return spaced;
  return `${averageOf(notation)} (${spaced})`;
}
