import { diffArrays, diffWordsWithSpace } from 'diff';
import type { NameOf } from '../markdown/plain-text';
import { fieldTexts, type FieldText } from '../record-text';
import type { PrepRecord } from '../records';

export interface Stretch {
  text: string;
  /** Which version alone has these words. `skipped` stands for paragraphs that both have. */
  in: 'both' | 'earlier' | 'present' | 'skipped';
}

export interface Difference {
  label: string;
  paragraphs: Stretch[][];
}

/** Past this many changed words, two passages are simply different ones. */
const MAX_CHANGED_WORDS = 600;

function reworded(earlier: string, present: string): Stretch[] {
  const parts = diffWordsWithSpace(earlier, present, { maxEditLength: MAX_CHANGED_WORDS });
  const whole: Stretch[] = [
    { text: earlier, in: 'earlier' },
    { text: present, in: 'present' },
  ];
  const stretches = parts?.map(({ value, added, removed }): Stretch => ({
    text: value,
    in: added ? 'present' : removed ? 'earlier' : 'both',
  }));
  const shared =
    stretches
      ?.filter((part) => part.in === 'both')
      .map(({ text }) => text.trim())
      .join('') ?? '';
  // Two unrelated sentences share a few small words, which would only shred them both.
  const isRewording = shared.length * 3 >= Math.min(earlier.length, present.length);
  return (stretches && isRewording ? stretches : whole).filter(({ text }) => text !== '');
}

function paragraphsChanged(earlier: string, present: string): Stretch[][] {
  const runs = diffArrays(earlier.split('\n\n'), present.split('\n\n'));
  return runs.flatMap(({ value, added, removed }, index): Stretch[][] => {
    if (!added && !removed) return [[{ text: '…', in: 'skipped' }]];
    if (added && runs[index - 1]?.removed) return [];
    const next = runs[index + 1];
    const [was, is] = added ? [[], value] : [value, next?.added ? next.value : []];
    const length = Math.max(was.length, is.length);
    return Array.from({ length }, (_, place) => reworded(was[place] ?? '', is[place] ?? ''));
  });
}

/** The fields in which two versions of a record read differently. */
export function compareVersions(
  earlier: PrepRecord,
  present: PrepRecord,
  nameOf: NameOf,
  formatCoin: (amount: number) => string,
): Difference[] {
  const wordsOf = ({ field, text }: FieldText): string =>
    text && (field === 'coin' || field === 'amount') ? formatCoin(Number(text)) : text;
  const now = new Map(fieldTexts(present, nameOf).map((field) => [field.field, wordsOf(field)]));
  return fieldTexts(earlier, nameOf).flatMap((field) => {
    const [was, is = ''] = [wordsOf(field), now.get(field.field)];
    return was === is ? [] : [{ label: field.label, paragraphs: paragraphsChanged(was, is) }];
  });
}
