import { isUtf8 } from 'node:buffer';
import path from 'node:path';
import { readNote } from '@/lib/formats/campaign-folder/note';
import { readLoneRecord } from '@/lib/formats/campaign-folder/records';
import { sourceLinesOf, type SourceLines } from '@/lib/formats/campaign-folder/source-lines';
import { readText } from '@/lib/formats/campaign-folder/text';
import { NestingError } from '@/lib/prep/markdown';
import { findingsOfLoneRecord, pageFromPlainMarkdown, type Finding } from '@/lib/prep/readiness';
import { KIND_NAMES } from '@/lib/prep/record-words';
import { MAX_PAGE_BYTES } from '@/lib/prep/records/fields';
import { readFile } from './read-path';

export interface Located {
  finding: Finding;
  file: string;
  line: number;
}

const MARKDOWN_ENDINGS = ['', '.md', '.markdown', '.mdown', '.txt'];
const FRONT_MATTER = /^\s*---[ \t]*\n(?=[\w"'-]+:)[^]*?\n---[ \t]*(?:\n|$)/;

export function lineOf({ span, field = [] }: Finding, lines: SourceLines): number {
  return span ? lines.ofMarkdown(span.line) : lines.ofField(field);
}

/** Other tools write front matter too, and some of it has a `kind`. */
function isOurs(frontMatter: string): boolean {
  const kind = /^kind: *["']?(\w+)/m.exec(frontMatter)?.[1] ?? '';
  return Object.hasOwn(KIND_NAMES, kind) && /^id:/m.test(frontMatter);
}

/** Older Windows editors save as Windows-1252, which has no mark to say so. */
function asUnicode(bytes: Uint8Array): Uint8Array {
  const hasUtf16Mark = bytes[0] === 0xff || bytes[0] === 0xfe;
  if (hasUtf16Mark || isUtf8(bytes)) return bytes;
  // Unless it is streaming, Node 20 reads this encoding as Latin-1 and loses the curly quotes.
  return Buffer.from(new TextDecoder('windows-1252').decode(bytes, { stream: true }));
}

function checkRecord(file: string, bytes: Uint8Array): Located[] {
  const lines = sourceLinesOf(file, bytes);
  const findings = findingsOfLoneRecord(readLoneRecord(readNote(file, bytes)));
  return findings.map((finding) => ({ finding, file, line: lineOf(finding, lines) }));
}

function checkPlain(file: string, markdown: string): Located[] {
  if (Buffer.byteLength(markdown) > MAX_PAGE_BYTES) {
    throw new Error(`${file}: A page can hold 1 MB of text at most.`);
  }
  try {
    const findings = findingsOfLoneRecord(pageFromPlainMarkdown(markdown));
    return findings.map((finding) => ({ finding, file, line: finding.span?.line ?? 1 }));
  } catch (error) {
    throw error instanceof NestingError ? new Error(`${file}: ${error.message}`) : error;
  }
}

/** One of a campaign's records, or anybody's Markdown. */
export function checkFile(file: string): Located[] {
  if (!MARKDOWN_ENDINGS.includes(path.extname(file).toLowerCase())) {
    throw new Error(
      `${file}: It is not Markdown. Give a .md file, or a campaign's unzipped folder.`,
    );
  }
  const bytes = readFile(file);
  const text = readText(file, asUnicode(bytes));
  if (text.trim() === '') console.error(`${file}: It is empty, so there was nothing to check.`);
  const frontMatter = FRONT_MATTER.exec(text)?.[0] ?? '';
  if (isOurs(frontMatter)) return checkRecord(file, bytes);
  // Blank lines stand in for the front matter, so that every line keeps its number.
  return checkPlain(file, frontMatter.replace(/[^\n]/g, '') + text.slice(frontMatter.length));
}
