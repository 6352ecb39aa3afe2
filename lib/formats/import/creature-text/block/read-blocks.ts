import type { StatBlock } from '@/lib/engine/printed';
import { quoted } from '@/lib/engine/words';
import type { Found, Lines, Source, Warning } from '../../reading';
import { withTablesTurned } from '../label-tables';
import { claimOf, linesOf, wordsFrom, type Line } from '../lines';
import { cleanName, nameFromFile } from '../naming';
import { given, noteInto, type Note } from '../notes';
import { unwrap } from '../unwrap';
import { readAbilities } from './abilities';
import { readBody, type Body } from './body';
import { noteIfCutShort } from './cut-short';
import { extrasOf, listed, sortEntries, type Listed } from './entries';
import { readFigures } from './figures';
import { findTops, type Top } from './find-blocks';
import { isFurniture } from './furniture';
import { isLabel, oneLabelEach } from './labels';
import { withLinesRestored } from './run-on';
import { ATTACK, titleOf } from './titles';

const MAY_HAVE_ONE = /armou?r\s+class|\bac\b|_ac_|hit\s+points/i;
const ANOTHER_GAME = /\bflat-?footed\b|\bfort(?:itude)?:? [+-]?\d{1,2}[,;] ref/i;
const OLD_SCHOOL = /\b(?:thac0|morale|ml|hd|no\.? appearing|save as)\b/i;
const CR_IN_NAME =
  / ?(?:[-–—,|] )?[([]?\b(?:cr|challenge):? ([\d/.¼½⅛]{1,5})[^a-z]{0,20}(?:xp\)?)?$/i;

function blockLinesOf(text: string, claimed: readonly Lines[]): Line[] {
  return withTablesTurned(linesOf(text, claimed), isLabel)
    .flatMap(withLinesRestored)
    .flatMap(oneLabelEach);
}

/** Whether it is a 5e creature's stat block, and not a hero's figures, a door's or another game's. */
function isStatBlock({ head, name }: Top, body: Body, words: string): boolean {
  if (/\b(?:player|class (?:and|&) level)(?: name)?:/i.test(words)) return false;
  if (ANOTHER_GAME.test(words)) return true;
  if (head.typeLine || head.fields.cr || CR_IN_NAME.test(name?.text ?? '')) return true;
  if (OLD_SCHOOL.test(words)) return false;
  const attacks = body.passages.some(({ paragraphs }) => ATTACK.test(paragraphs.flat().join(' ')));
  return (
    attacks ||
    (head.scores !== undefined &&
      !/\b(?:level|class):? \w/i.test(words.replace(/armou?r class/gi, '')))
  );
}

/** Lines among the figures are traits if they have names. */
function strayTraits(strays: readonly Line[], note: Note): Listed[] {
  return strays.flatMap((line): Listed[] => {
    const title = titleOf(line, undefined, true);
    if (title?.rest) return [{ section: 'traits', name: title.name, text: title.rest }];
    note(`${quoted(line.text)} is no part of a stat block, and was left out.`, line.number);
    return [];
  });
}

function creatureOf(
  { head, name: nameLine, preamble }: Top,
  body: Body,
  name: string,
  note: Note,
): StatBlock {
  const [, rating] = CR_IN_NAME.exec(nameLine?.text ?? '') ?? [];
  const inName = rating && nameLine ? { cr: { value: rating, line: nameLine.number } } : {};
  const fields = { ...inName, ...body.late, ...head.fields };
  const { scores } = head;
  const grid = scores ? readAbilities(scores.value, (message) => note(message, scores.line)) : {};
  for (const { text, number } of head.repeats) {
    note(`${quoted(text)} repeats a label. The first was taken.`, number);
  }
  for (const { text, number } of body.furniture) {
    note(`${quoted(text)} was taken for part of the page, and left out.`, number);
  }
  const introduction = unwrap(preamble.map(({ text }) => text));
  const entries: Listed[] = [
    ...(introduction ? [{ section: 'lore' as const, name: '', text: introduction }] : []),
    ...strayTraits(head.strays, note),
    ...body.passages.map(listed),
    ...extrasOf(fields),
  ];
  return given({
    layout: 'statBlock',
    name,
    ...readFigures(fields, head.typeLine, grid, note),
    ...sortEntries(entries, note),
  });
}

/** Why a stat block cannot be taken at all, if it cannot. */
function refusalOf({ head }: Top, body: Body, words: string, isAtEnd: boolean): string | undefined {
  const { ac, hp, hitDice, cr } = head.fields;
  if (ANOTHER_GAME.test(words))
    return 'It is a stat block of another edition or game, and was not read.';
  const missing = (!ac?.value && 'Armor Class') || (!(hp ?? hitDice)?.value && 'Hit Points');
  if (missing) {
    return `${isAtEnd ? 'The text is cut short: it' : 'It'} has no ${missing}, and was not read.`;
  }
  const stopsEarly = isAtEnd && head.typeLine && !cr && body.passages.length === 0;
  return stopsEarly
    ? 'The text is cut short before its challenge and actions, so it was not read.'
    : undefined;
}

/** Every 5e stat block in a text, however it is marked up. */
export function readBlocks({ file, text }: Source, taken: readonly Lines[]): Found {
  if (!MAY_HAVE_ONE.test(text)) return {};
  const lines = blockLinesOf(text, taken);
  const tops = findTops(lines);
  const creatures: StatBlock[] = [];
  const warnings: Warning[] = [];
  const claimed: Lines[] = [];

  for (const [place, top] of tops.entries()) {
    const { head, first } = top;
    const before = tops[place + 1]?.first ?? lines.length;
    const opening = lines[first] ?? { depth: 0, number: 1 };
    const written = cleanName(top.name?.text.replace(CR_IN_NAME, '') ?? '');
    const body = readBody(lines, {
      name: written,
      fields: head.fields,
      top: opening,
      after: head.last,
      before,
    });
    const around = lines.slice(first, Math.min(head.last + 4, before));
    const words = around.map((line) => line.text.slice(0, 300)).join('\n');
    if (!isStatBlock(top, body, words)) continue;

    const name = written || nameFromFile(file);
    const note = noteInto(warnings, name, opening.number);
    const next = wordsFrom(lines, body.last + 1);
    const isAtEnd =
      next >= lines.length || (!body.passages.length && wordsFrom(lines, next + 1) >= lines.length);
    const refusal = refusalOf(top, body, words, isAtEnd);
    if (refusal) note(`${name}: ${refusal}`);
    else {
      if (!written) note(`No name stands over its figures, so it is called ${name}.`);
      creatures.push(creatureOf(top, body, name, note));
      const isClosed = lines[body.last + 1]?.kind === 'mark';
      if (isAtEnd && !isClosed) noteIfCutShort(body, text, note);
    }
    // What is refused stays in an adventure, but a lone scrap of a stat block is no page.
    const start = startOfPage(lines, first);
    if (!refusal) claimed.push(claimOf(lines, start, body.last));
    else if (isAtEnd && wordsFrom(lines, 0) >= start) claimed.push([1, lines.at(-1)?.number ?? 1]);
  }
  return { creatures, warnings, claimed };
}

/** A page's header over the first stat block of a paste goes with it. */
function startOfPage(lines: readonly Line[], first: number): number {
  if (first > 8) return first;
  return lines.slice(0, first).every(({ text }) => !text || isFurniture(text)) ? 0 : first;
}
