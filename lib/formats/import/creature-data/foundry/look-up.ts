import { lookUp } from '@/lib/engine/fields';
import { capitalised, joined } from '@/lib/engine/words';
import { titleCase } from '../phrases';
import { at, wordsAt, wordsOf } from '../values';
import { notationOf, readSum } from './formula';
import type { Use } from './use';

const COUNTS = ['', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const SHAPES: Record<string, string> = { radius: 'emanation' };
const UNITS: Record<string, string> = { ft: 'feet', mi: 'miles', m: 'metres' };

function whomWords({ activity }: Use): string {
  const kind = wordsAt(activity, 'target.affects.type').replace('OrObject', ' or object');
  const noun = kind === 'willing' ? 'willing creature' : kind || 'creature';
  const count = wordsAt(activity, 'target.affects.count');
  if (!count) return `${wordsAt(activity, 'target.template.type') ? 'each' : 'one'} ${noun}`;
  return `${COUNTS[Number(count)] ?? count} ${noun}${count === '1' ? '' : 's'}`;
}

function areaWords({ activity }: Use): string {
  const shape = wordsAt(activity, 'target.template.type');
  const [size, width] = ['size', 'width'].map((key) => wordsAt(activity, `target.template.${key}`));
  if (shape === 'line') return `${size}-foot-long, ${width || 5}-foot-wide Line`;
  const span = /^(?:sphere|cylinder|circle)$/.test(shape) ? 'foot-radius' : 'foot';
  return shape && `${size}-${span} ${capitalised(lookUp(SHAPES, shape) ?? shape)}`;
}

function spanWords({ activity }: Use, key: string): string {
  const [count, unit = ''] = ['value', 'units'].map((part) => wordsAt(activity[key], part));
  return count ? `${count} ${lookUp(UNITS, unit) ?? unit + (count === '1' ? '' : 's')}` : '';
}

/** What the system works out for show, and so is in no file. */
function label(path: string, use: Use): unknown {
  if (/^(?:save|check)\.dc(?:\.value)?$/.test(path)) return use.dc;
  if (path === 'target.template.type') {
    const shape = wordsAt(use.activity, path);
    return lookUp(SHAPES, shape) ?? shape;
  }
  if (!path.includes('label')) return undefined;
  if (path.includes('affects')) return whomWords(use);
  if (path.includes('template')) return areaWords(use);
  if (path.includes('range')) return spanWords(use, 'range');
  return path.includes('duration') ? spanWords(use, 'duration') : undefined;
}

/** What `[[lookup @path style]]` shows. Blank if it is not known. */
export function lookedUp(path: string, styles: string[], use: Use, isOfActivity: boolean): string {
  const sources = [at(use.activity, path), use.variables(path)];
  const [first, second] = isOfActivity ? sources : sources.toReversed();
  const stored = wordsOf(label(path, use)) || wordsOf(first) || wordsOf(second);
  const sum = stored.includes('@') ? readSum(stored, use.variables) : undefined;
  const words = sum ? notationOf(sum) : stored;
  const style = joined(styles, ' ');
  if (style.includes('lowercase')) return words.toLowerCase();
  if (style.includes('uppercase')) return words.toUpperCase();
  return style.includes('capitalize') ? titleCase(words) : words;
}
