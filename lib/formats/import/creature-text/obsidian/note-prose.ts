import type { Lines } from '../../reading';
import { readBody } from '../block/body';
import { listed, type Listed } from '../block/entries';
import { sectionOf } from '../block/sections';
import { claimOf, linesOf, type Line } from '../lines';
import { unwrap } from '../unwrap';
import { isOldSchool } from './old-school-layout';
import type { Values } from './values';

/** Any more than this is a page in its own right. */
const LONGEST_DESCRIPTION = 1800;
const OVER_THE_BLOCK = /^stat(?: ?block|istics|s)\b.{0,12}$/i;

/** What a note says besides its stat block. */
export interface Prose {
  description: string;
  entries: Listed[];
}

export const NO_PROSE: Prose = { description: '', entries: [] };

function paragraphsOf(lines: readonly Line[], name: string): string {
  const paragraphs: string[][] = [[]];
  for (const { kind, text, level, isBullet } of lines) {
    if (kind !== 'words' || level || isBullet) paragraphs.push([]);
    const isLabel =
      text.toLowerCase() === name.toLowerCase() || (level && OVER_THE_BLOCK.test(text));
    if (text && !isLabel) paragraphs.at(-1)?.push(text);
    if (level) paragraphs.push([]);
  }
  return paragraphs.map(unwrap).filter(Boolean).join('\n\n');
}

/** The rest of a note that is about one creature, and the lines that this takes. */
export function proseOf(
  text: string,
  name: string,
  values: Values,
  taken: Lines[],
): [Prose, Lines[]] {
  const lines = linesOf(text, taken);
  const opening =
    values.has('actions') || isOldSchool(values)
      ? -1
      : lines.findIndex((line) => (sectionOf(line) ?? 'lore') !== 'lore');
  const bounds = {
    name,
    fields: {},
    top: { depth: 0, level: 1 },
    after: opening - 1,
    before: lines.length,
  };
  const body = opening < 0 ? undefined : readBody(lines, bounds);
  const entries = body?.passages.map(listed) ?? [];
  const others = body ? [...lines.slice(0, opening), ...lines.slice(body.last + 1)] : lines;
  const description = paragraphsOf(others, name);
  if (description.length <= LONGEST_DESCRIPTION && !others.some(({ cells }) => cells)) {
    return [{ description, entries }, [[1, lines.at(-1)?.number ?? 1]]];
  }
  return [{ description: '', entries }, body ? [claimOf(lines, opening, body.last)] : []];
}
