import { isFields } from '@/lib/engine/fields';
import { parseYaml } from '../../parse-data';
import { Unreadable, type Lines, type Warning } from '../../reading';
import { endOfFrontMatter } from '../lines';
import { valuesOf, type Values } from './values';

/** The YAML of a code block or of front matter. */
export interface Written {
  values: Values;
  lines: Lines;
}

const OPENING = /^([ \t>]{0,40})(`{3,9}|~{3,9}) ?statblock\s*$/i;

const LIST_KEY = /^"?stats"?: ?(?:\[|\n *- )|^ *- "?(?:name|desc)"?: /m;

/** The plugin takes an Obsidian link bare, where YAML sees a list in a list. */
function withLinksQuoted(row: string): string {
  if (!row.includes('[[')) return row;
  return row.replace(
    /^( *(?:- )?(?:[\w-]{1,40}: )?)(!?\[\[[^[\]"]{1,200}\]\].{0,2000})$/,
    (whole, key: string, value: string) => (key.trim() ? key + JSON.stringify(value) : whole),
  );
}

function parse(rows: string[], lines: Lines): Written {
  const value = parseYaml(rows.map(withLinksQuoted).join('\n'));
  if (!isFields(value)) throw new Unreadable('It holds no fields.');
  return { values: valuesOf(value), lines };
}

function faultIn(what: string, error: unknown, opening: number): Warning {
  if (!(error instanceof Unreadable)) throw error;
  return { message: `${what} was not read. ${error.message}`, line: opening + (error.line ?? 0) };
}

export function frontMatterOf(rows: string[], warnings: Warning[]): Written | undefined {
  const end = endOfFrontMatter(rows);
  const isMarked = (some: string[]): boolean => some.some((row) => /^statblock: *true/i.test(row));
  if (end === 0) {
    const message = 'The text is cut short: the front matter with its stat block is never closed.';
    if (rows[0] === '---' && isMarked(rows)) warnings.push({ message, line: 1 });
    return undefined;
  }
  const inside = rows.slice(1, end - 1);
  try {
    return parse(inside, [1, end]);
  } catch (error) {
    const fault = faultIn('The stat block in its front matter', error, 1);
    if (isMarked(inside)) warnings.push(fault);
    return undefined;
  }
}

export function codeBlocksOf(rows: string[], warnings: Warning[]): Written[] {
  const blocks: Written[] = [];
  for (let at = 0; at < rows.length; at += 1) {
    const [, margin = '', fence] = OPENING.exec(rows[at] ?? '') ?? [];
    if (!fence) continue;
    const opening = at + 1;
    const inside: string[] = [];
    for (at += 1; at < rows.length; at += 1) {
      const row = rows[at] ?? '';
      const own = row.startsWith(margin)
        ? row.slice(margin.length)
        : row.replace(/^[ >]{0,40}> ?/, '');
      if (own.trim().startsWith(fence)) break;
      inside.push(own);
    }
    // Other tools use the same fence for a stat block in Markdown, which has its own reader.
    if (inside.some((row) => /^\*\*(?:AC|Armor Class)\b/.test(row))) continue;
    try {
      if (at >= rows.length)
        throw new Unreadable('It is cut short: its code block is never closed.');
      blocks.push(parse(inside, [opening, at + 1]));
    } catch (error) {
      warnings.push(faultIn('A Fantasy Statblocks block', error, opening));
    }
  }
  return blocks;
}

/** A block's YAML, pasted without its fence. */
export function unfencedOf(text: string, rows: string[]): Written[] {
  if (!/^"?\w{1,20}"?: /.test(text) || !LIST_KEY.test(text) || text.includes('```')) return [];
  try {
    return [parse(rows, [1, rows.length])];
  } catch (error) {
    if (error instanceof Unreadable) return [];
    throw error;
  }
}
