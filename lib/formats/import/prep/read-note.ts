import { counted } from '@/lib/engine/words';
import { clipped, LONGEST_NAME } from '@/lib/prep/adventure/passage';
import { NestingError, parseTree, plainText } from '@/lib/prep/markdown';
import { takeComments, withCommentsApart } from '@/lib/prep/markdown/comments';
import { markdownSchema } from '@/lib/prep/records/fields';
import type { Found, Lines, Source, Warning } from '../reading';
import { frontMatterOf } from './front-matter';
import { isKeyed, isPlayed, purposeOf } from './headings';
import { plainMarkdown } from './plain-markdown';
import type { PrintedPage } from './printed-page';

/** The parser's time grows with the square of a list's length. */
const MOST_LINES = 10_000;

const HEADING = /^#{1,6} +(\S.*)$/gm;
/** A line that is all bold, or underlined, is how many people write a heading. */
const LIKE_A_HEADING = /^\*\*([^*\n]{1,40})\*\*:?$|^([^\n]{1,60})\n(?:={3,}|-{3,})$/gm;
const STAT_BLOCK = /\b(?:armou?r class|hit points)\b|\b(?:ac|hp)\W{1,5}\d/i;
const NPC_LABEL = /^(?:\d+\W+)?(?:npcs?|people|persons?|characters?|villains?)$/;
const SESSION_LABEL = /^(?:\d+\W+)?(?:sessions?(?:\W?(?:notes?|prep))?|adventures?|one\W?shots?)$/;
/** What a file's name in lower case would have in capitals. */
const INITIALS = /(?<=^| )(?:[dg]m|n?pc|srd|osr|rpg|xp)(?=s?(?: |$))/g;
/** With no more than this beside its stat blocks or tables, a text is only introducing them. */
const WORDS_OF_INTRODUCTION = 60;
const SHARE_OF_INTRODUCTION = 0.2;

function wordCount(text: string): number {
  return text.match(/\p{L}{2,}/gu)?.length ?? 0;
}

function headingsOf(markdown: string): string[] {
  const found = [...markdown.matchAll(HEADING), ...markdown.matchAll(LIKE_A_HEADING)];
  return found.map(([, words, underlined]) => words ?? underlined ?? '');
}

function isNightsPlan(markdown: string): boolean {
  const purposes = new Set(headingsOf(markdown).map(purposeOf));
  const lists = (['secrets', 'npcs', 'monsters', 'treasure', 'locations'] as const).filter((each) =>
    purposes.has(each),
  );
  // A town's note has its people and places too.
  return purposes.has('start') || purposes.has('scenes') || lists.length >= 3;
}

/** Prose beside tables or stat blocks is about them, unless it has rooms, boxes or foes of its own. */
function hasScenes(markdown: string): boolean {
  return headingsOf(markdown).some(isKeyed) || isPlayed(markdown.replaceAll('DC', ''));
}

function kindOf(markdown: string, labels: string[], mayBeCanon: boolean): PrintedPage['kind'] {
  if (labels.some((label) => NPC_LABEL.test(label))) return 'npc';
  const isSession = isNightsPlan(markdown) || labels.some((label) => SESSION_LABEL.test(label));
  return isSession || !mayBeCanon ? 'session' : 'canon';
}

/** The prose that earlier readers left, if it is too little to be a page. */
function introductionOf(lines: readonly (string | null)[], whole: string): Warning[] | undefined {
  const isProse = (line: string | null): boolean =>
    !!line && !/^[>\s]*#/.test(line) && wordCount(line) > 0;
  const prose = lines.filter(isProse).join(' ');
  const words = wordCount(prose);
  const isLittle =
    words <= Math.max(WORDS_OF_INTRODUCTION, wordCount(whole) * SHARE_OF_INTRODUCTION);
  if (!isLittle || (words > 0 && isNightsPlan(lines.join('\n')))) return undefined;
  if (words === 0) return [];
  const message = `Text beside what was read is left out (${counted(words, 'word')}): “${clipped(prose, 120)}”`;
  return [{ message, line: lines.findIndex(isProse) + 1 }];
}

/** A title is a top heading that opens the note, and has no peer. */
function splitTitle(markdown: string): { title: string; body: string } {
  const [line = '', words = ''] = /^# +(.{1,300})(?:\n|$)/.exec(markdown) ?? [];
  const body = markdown.slice(line.length);
  const title = plainText(words, (name) => name).trim();
  const isTitle = title && title.length <= LONGEST_NAME && !purposeOf(title) && !/^# /m.test(body);
  return isTitle ? { title, body: body.trim() } : { title: '', body: markdown };
}

function read({ file, text }: Source, claimed: readonly Lines[]): Found {
  // One space at the end of a line means nothing, where two are a line break.
  const lines = text.split('\n').map((line) => line.replace(/(?<! ) $/, ''));
  const front = frontMatterOf(lines);
  const kept: (string | null)[] = lines.map((line, at) => (at < front.length ? null : line));
  const unclaimed = [...kept];
  const taken: Warning[] = [];
  for (const [from, to] of claimed) {
    unclaimed.fill(null, from - 1, to);
    // A table reads well where it stands. A stat block would only be proposed again, as checks.
    if (to - from < 3 || !STAT_BLOCK.test(lines.slice(from - 1, to).join('\n'))) continue;
    kept.fill(null, from - 1, to);
    taken.push({
      message: 'A stat block goes to the bestiary, and not into the page.',
      line: from,
    });
  }
  const introduction = claimed.length > 0 && introductionOf(unclaimed, text);
  if (introduction) return { warnings: introduction };

  const folders = file.split('/');
  const fileName = (folders.pop() ?? '').replace(/\.\w{1,8}$/, '');
  const isInVault = folders.length > 0 && /\.(?:md|markdown)$/i.test(file);
  const isMarkdown = /^#{1,6} +\S|\[\[[^[\]\n]{1,200}\]\]/m.test(text) || front.length > 0;
  if (!isInVault && !isMarkdown && !isNightsPlan(text) && !(isPlayed(text) && /\*\*/.test(text))) {
    return {};
  }

  const { markdown, warnings } = plainMarkdown(kept);
  const hasTooManyLines = markdown.split(/\n+/).length > MOST_LINES;
  const tooLong =
    markdownSchema.safeParse(markdown).error?.issues[0]?.message ??
    (hasTooManyLines && 'A note can have 10,000 lines at most.');
  if (tooLong) return { warnings: [{ message: `${tooLong} Split it into several files.` }] };
  parseTree(markdown);
  const { title, body } = splitTitle(markdown);
  const fromFile = fileName.replace(/^\d+ - /, '').replace(/^[^\sA-Z]+$/, (slug) => {
    const words = slug.replace(/(?<=\D)[-_]|[-_](?=\D)/g, ' ');
    const upper = (letters: string): string => letters.toUpperCase();
    return words.replace(INITIALS, upper).replace(/(?<=^| )\p{Ll}/gu, upper);
  });
  const untitled = clipped(
    headingsOf(body).find((each) => !purposeOf(each)) ?? 'Imported notes',
    60,
  );
  const name = clipped(
    title || takeComments(front.title).rest || fromFile.trim() || untitled,
    LONGEST_NAME - 10,
  );
  const labels = [...folders.slice(-2).map((folder) => folder.toLowerCase()), ...front.labels];
  if (/^session\W?\d/i.test(fileName)) labels.push('session');
  // A tag says what a note is even when it is dropped alone.
  const isTagged = front.labels.length > 0 && !isPlayed(body);
  const isReference = claimed.length > 0 && !hasScenes(unclaimed.join('\n'));
  const kind = kindOf(body, labels, isInVault || isTagged || isReference);
  const properties =
    front.lines.length > 0
      ? withCommentsApart(`## Properties\n\n${front.lines.join('\n')}`).trim()
      : '';
  const page: PrintedPage = {
    name,
    kind,
    aliases: [...new Set([fileName, front.title, ...front.aliases])].filter(Boolean),
    labels,
    markdown: [body, properties].filter(Boolean).join('\n\n'),
  };
  parseTree(page.markdown);
  return { pages: [page], warnings: [...taken, ...warnings].map((it) => ({ ...it, about: name })) };
}

/** A Markdown file, or one note of an Obsidian folder. */
export function readNote(source: Source, claimed: readonly Lines[]): Found {
  try {
    return read(source, claimed);
  } catch (error) {
    if (!(error instanceof NestingError)) throw error;
    return { warnings: [{ message: error.message }] };
  }
}
