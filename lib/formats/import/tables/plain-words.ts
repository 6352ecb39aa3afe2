// A row is plain words, so links and marks would be read out with it.
import { NestingError } from '@/lib/prep/markdown/nesting';
import { textOfNode } from '@/lib/prep/markdown/plain-text';
import { parseWhole } from '@/lib/prep/markdown/tree';

const HAS_MARKS = /[*_`[\\&~]/;
const BREAK_TAG = /<\/?(?:br|p|div|li)\b[^<>]*>/gi;
const MARK_TAG =
  /<\/?(?:a|b|i|u|s|em|strong|span|small|su[bp]|font|center|ul|ol|img|mark)\b[^<>]*>/gi;
/** Obsidian's Dice Roller and Initiative Tracker. */
const PLUGIN_CODE = /`(?:dice(?:-mod|\+|-)?|encounter): ?([^`]*)`/gi;
const WIKI_LINK = /!?\[\[([^[\]]*)\]\]/g;
/** Most marks are these, and the parser is slow for a cell. */
const PLAIN_EMPHASIS = /(?<=^| )(\*{1,3})([\p{L}\d](?:[^*]{0,200}[^\s*\\])?)\1(?!\*)/gu;
const BLOCK_ID = / \^[\w-]+$/;
/** Stands first, so that a cell which opens with "#" or "1." is not taken for a block. */
const LEAD = '. ';

function linkWords(link: string): string {
  const [target = '', shown] = link.split(/\\?\|/);
  const [note = '', part] = target.split('#');
  if (part?.startsWith('^')) return shown ?? part.slice(1).replaceAll('-', ' ');
  return shown ?? part ?? note.split('/').at(-1) ?? '';
}

function pluginWords(code: string): string {
  if (code.includes('[[')) return code;
  return (code.split(/\\?\|/)[0] ?? '').replace(/(\d): /g, '$1 ');
}

function withoutMarkdown(text: string): string {
  try {
    const sums = text.replace(/(?<=\d)\*(?=\d)/g, '\\*');
    return textOfNode(parseWhole(LEAD + sums)).slice(LEAD.length);
  } catch (error) {
    if (error instanceof NestingError) return text;
    throw error;
  }
}

export function plainWords(markdown: string): string {
  const text = markdown
    .replace(BREAK_TAG, ' ')
    .replace(MARK_TAG, '')
    .replace(PLUGIN_CODE, (_, code: string) => pluginWords(code))
    .replace(WIKI_LINK, (_, link: string) => linkWords(link))
    .replace(/\s+/g, ' ')
    .replace(BLOCK_ID, '')
    .replace(PLAIN_EMPHASIS, '$2');
  return (HAS_MARKS.test(text) ? withoutMarkdown(text) : text).replace(/\s+/g, ' ').trim();
}
