import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { counted, listOf } from '@/lib/engine/words';
import { convert as read, type Converted } from '@/lib/formats/import/converted';
import type { Dropped } from '@/lib/formats/import/plan';
import { findRuleSet, RULE_SETS } from '@/lib/rulesets/registry';
import { readFile, readFolder } from './read-path';

function droppedAt(path: string): Dropped[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file or folder at ${path}.`);
  if (!stats.isDirectory()) return [{ file: basename(path), bytes: readFile(path) }];
  return [...readFolder(path)].map(([file, bytes]) => ({ file, bytes }));
}

/** A file's own words may hold codes that a terminal would obey. */
function printable(line: string): string {
  return line.replace(/\p{Cc}+/gu, ' ');
}

function summaryOf({ creatures, heroes, tables, sites, pages }: Converted): string[] {
  const kinds = [
    [counted(creatures.length, 'creature'), creatures.map(({ name }) => name)],
    [counted(heroes.length, 'hero', 'heroes'), heroes.map(({ name }) => name)],
    [counted(tables.length, 'table'), tables.map(({ name, dice }) => `${name} (${dice})`)],
    [
      counted(sites.length, 'site'),
      sites.map(({ name, rooms }) => `${name} (${counted(rooms.length, 'room')})`),
    ],
    [counted(pages.length, 'page'), pages.map(({ name }) => name)],
  ] as const;
  return kinds.flatMap(([count, names]) =>
    names.length > 0 ? [count, ...names.map((name) => `  ${name}`)] : [],
  );
}

export async function convert(
  path: string,
  options: { json?: boolean; rules?: string },
): Promise<void> {
  const chosen = options.rules === undefined ? undefined : findRuleSet(options.rules);
  if (options.rules !== undefined && !chosen) {
    const ids = listOf(RULE_SETS.map(({ id }) => id));
    throw new Error(`There is no rule set called "${options.rules}". There are ${ids}.`);
  }
  const converted = await read(droppedAt(path), chosen ? [chosen] : RULE_SETS);
  const { warnings } = converted;
  const summary = summaryOf(converted);
  if (summary.length === 0) {
    const more = warnings.length > 1 ? ` (and ${warnings.length - 1} more)` : '';
    throw new Error(
      printable(`Nothing was read from ${path}. ${warnings[0] ?? 'It is empty.'}${more}`),
    );
  }
  if (options.json) return console.log(JSON.stringify(converted));
  const warned = warnings.length > 0 ? [counted(warnings.length, 'warning')] : [];
  const lines = [...summary, ...warned, ...warnings.map((warning) => `  ${warning}`)];
  console.log(lines.map(printable).join('\n'));
}
