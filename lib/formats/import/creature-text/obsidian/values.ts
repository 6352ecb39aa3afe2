import { isFields } from '@/lib/engine/fields';
import { plainWords } from '../markup';

/** A creature's fields, under keys with no capitals, spaces or underscores. */
export type Values = Map<string, unknown>;

export function valuesOf(record: Record<string, unknown>): Values {
  const pairs = Object.entries(record).map(
    ([key, value]) => [key.toLowerCase().replace(/[_ ]|-(?=.)/g, ''), value] as const,
  );
  return new Map(pairs.filter(([, value]) => value !== null && value !== ''));
}

/** The first of these keys that has a value. */
export function pick(values: Values, ...keys: string[]): unknown {
  return values.get(keys.find((key) => values.has(key)) ?? '');
}

/** A value as a book would print it: a list with commas, and a field as its name and value. */
export function wordsOf(value: unknown): string {
  if (value === undefined || value === null || value === false) return '';
  if (Array.isArray(value)) return value.map(wordsOf).filter(Boolean).join(', ');
  if (!isFields(value)) return plainWords(String(value));
  if ('name' in value) return `${wordsOf(value.name)} ${wordsOf(value.desc)}`.trim();
  return Object.entries(value)
    .map(([key, inner]) => `${plainWords(key)} ${wordsOf(inner)}`.trim())
    .join(', ');
}

export function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

export interface Named {
  name: string;
  text: string;
}

/** Entries are `{name, desc}`, or `[name, desc]` as the plugin first had them, or typed freely. */
export function entriesOf(value: unknown): Named[] {
  return listOf(value)
    .flatMap((item): Named[] => {
      if (Array.isArray(item)) return [{ name: wordsOf(item[0]), text: wordsOf(item.slice(1)) }];
      if (!isFields(item)) {
        const [, name = '', text] = /^([^.:]{1,50})[.:] ([^]+)$/.exec(wordsOf(item)) ?? [];
        return [{ name, text: text ?? wordsOf(item) }];
      }
      const entry = valuesOf(item);
      const text = pick(entry, 'desc', 'description', 'text');
      if (!entry.has('name') && text === undefined) {
        return Object.entries(item).map(([name, words]) => ({
          name: plainWords(name),
          text: wordsOf(words),
        }));
      }
      const inner = entriesOf(entry.get('traits')).map((each) => `${each.name}. ${each.text}`);
      return [
        {
          name: wordsOf(entry.get('name')),
          text: [...listOf(text).map(wordsOf), ...inner].join('\n'),
        },
      ];
    })
    .map(({ name, text }) => ({ name: name.replace(/ ?[.,:]$/, ''), text }))
    .filter(({ name, text }) => name || text);
}
