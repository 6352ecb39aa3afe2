import pluralize from 'pluralize';
import type { PrintedEntry, StatLine } from '@/lib/engine/printed';
import type { Found, Lines, Source, Warning } from '../../reading';
import { withTablesTurned } from '../label-tables';
import { claimOf, linesOf, signsOf, wordsFrom, type Line } from '../lines';
import { titled } from '../markup';
import { cleanName, findName, looksLikeName, nameFromFile } from '../naming';
import { noteInto } from '../notes';
import { openBrackets, unwrap } from '../unwrap';
import { specialOf, statLineOf } from './figures';
import { isLabel, scanLabels, type Labelled } from './labels';
import { HAS_A_FIGURE, passageAt, type Passage } from './passages';

const MAY_HAVE_ONE = /(?<![a-z])(?:hd|hit\s+dic?e|thac0|atk)(?![a-z])/i;
const NEWER_EDITION = /\b(?:flat-?footed|challenge \d|cr \d|dex \d{1,2} \()/i;
const HOW_MANY =
  /(?:^| )(\d{1,3}|\d?d\d{1,2}(?:\+\d)?|an?|the|one|two|three|four|five|six|seven|eight|nine|ten|twelve|some|several)(?: [x×])? (?=\p{L})/giu;
const MOST_LINES_AFTER = 40;

function isStatLine(values: Labelled['values']): boolean {
  const { hitDice, hp, attacks, thac0, save, morale } = values;
  const hasArmour = (values.ac ?? values.ascending ?? values.descending) !== undefined;
  const hasClassLevels = hp && (thac0 ?? (attacks && (save ?? morale)));
  return hasArmour && Boolean(hitDice ? /\d/.test(hitDice) : hasClassLevels);
}

/** "Goblin:", "2d4 goblins (" or "The hall holds three giant rats (". */
function nameBefore(words: string): { name: string; isInProse: boolean } {
  const sentence =
    words
      .slice(-200)
      .split(/(?<!\b(?:St|Mr|Dr))[.!?;] |\n/)
      .at(-1) ?? '';
  const bare = sentence.replace(/[ :,.([–—-]+$/, '');
  const phrase =
    bare
      .replace(/ ?\((?:[x×]?\d[\dd+-]{0,5})\)$| [x×]\d{1,2}$/i, '')
      .split(': ')
      .at(-1) ?? '';
  const count = [...phrase.matchAll(HOW_MANY)].at(-1);
  const isTitle =
    /^\p{Lu}/u.test(phrase) &&
    !/ \p{Ll}{4}/u.test(phrase) &&
    !/^\d/.test(count?.[1] ?? '') &&
    /^the$/i.test(count?.[1] ?? '');
  const after = count && !isTitle ? phrase.slice(count.index + count[0].length) : phrase;
  const noun = after.split(' ').length > 6 ? after.split(' ').slice(-2).join(' ') : after;
  const isMany =
    phrase !== bare.split(': ').at(-1) || (count && !/^(?:1|an?|one|the)$/i.test(count[1] ?? ''));
  const name = cleanName(isMany ? pluralize.singular(noun) : noun);
  const isInProse =
    words.length > sentence.length || bare.length - noun.length > 12 || /[([] ?$/.test(words);
  return { name: /\p{L}/u.test(name) ? titled(name) : '', isInProse };
}

interface Tail {
  specials: PrintedEntry[];
  paragraphs: string[];
  last: number;
}

/** The named bullets under a stat line, and the paragraphs that speak of the creature. */
function tailOf(lines: readonly Line[], after: number, name: string, isAlone: boolean): Tail {
  const tail: Tail = { specials: [], paragraphs: [], last: after };
  const words = name.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const isFigures = (at: number): boolean => HAS_A_FIGURE.test(signsOf(lines[at]).slice(0, 100));
  const isPlain = (at: number): boolean => {
    const line = lines[at];
    if (line?.kind !== 'words' || line.level || line.cells || isFigures(at)) return false;
    return !looksLikeName(line) || !isFigures(wordsFrom(lines, at + 1));
  };
  for (let at = wordsFrom(lines, after + 1); isPlain(at) && at - after < MOST_LINES_AFTER;) {
    const opening = lines[at];
    let end = at + 1;
    while (isPlain(end) && !lines[end]?.isBullet && !lines[end]?.lead) end += 1;
    const text = unwrap(lines.slice(at, end).map((line) => line.text));
    const special = specialOf(text);
    const isNamed =
      special.text &&
      special.name !== 'Special' &&
      !/^(?:treasure|exits?|traps?)$/i.test(special.name);
    if (isNamed && (opening?.isBullet || (opening?.lead && isAlone))) tail.specials.push(special);
    else if (isAlone && words.some((word) => text.toLowerCase().includes(word)))
      tail.paragraphs.push(text);
    else break;
    tail.last = end - 1;
    at = wordsFrom(lines, end);
  }
  return tail;
}

class StatLineReader {
  readonly found = {
    creatures: [] as StatLine[],
    warnings: [] as Warning[],
    claimed: [] as Lines[],
  };
  /** An adventure gives the same stat line in every room that has the creature. */
  private readonly seen = new Set<string>();
  private floor = 0;

  constructor(
    private readonly lines: readonly Line[],
    private readonly file: string,
  ) {}

  read(): Found {
    for (let at = 0; at < this.lines.length; at += 1) {
      const passage = passageAt(this.lines, at);
      if (!passage) continue;
      const runs = NEWER_EDITION.test(passage.text) ? [] : scanLabels(passage.text);
      let place = 0;
      const placeOf = (offset: number): number => {
        while ((passage.starts[place + 1]?.offset ?? Infinity) <= offset) place += 1;
        return passage.starts[place]?.at ?? at;
      };
      for (const [index, run] of runs.entries()) {
        if (!isStatLine(run.values)) continue;
        const around = { from: runs[index - 1]?.to ?? 0, to: runs[index + 1]?.from };
        this.take(passage, run, around, [
          placeOf(run.from),
          placeOf(Math.max(run.to - 1, run.from)),
        ]);
      }
      at = Math.max(passage.starts.at(-1)?.at ?? at, this.floor - 1);
    }
    return this.found;
  }

  private take(
    { text, starts }: Passage,
    run: Labelled,
    around: { from: number; to?: number },
    [first, end]: Lines,
  ): void {
    const { lines } = this;
    const inline = nameBefore(text.slice(around.from, run.from));
    const nameAt = inline.name ? undefined : findName(lines, first, this.floor);
    const heading = nameAt === undefined ? undefined : lines[nameAt];
    const written = inline.name || (heading ? nameBefore(heading.text).name : '');
    const name = written || nameFromFile(this.file);
    const isLast = around.to === undefined;
    const isInProse =
      inline.isInProse &&
      !/^[^.!?;]{0,60}$/.test(text.slice(0, run.from) + text.slice(run.to + 2).replace(/./, '.'));
    const remark =
      isLast && !isInProse
        ? text
            .slice(run.to)
            .replace(/^[ .)\]]+/, '')
            .replace(/\n/g, ' ')
        : '';
    const last = isLast ? (starts.at(-1)?.at ?? end) : end;
    const isAlone = !inline.name;
    const tail =
      isLast && !isInProse
        ? tailOf(lines, last, name, isAlone)
        : { specials: [], paragraphs: [], last };
    const introduction = lines.slice((nameAt ?? first) + 1, first).map((line) => line.text);
    const description = [unwrap(introduction.filter(Boolean)), remark, ...tail.paragraphs];

    const warnings: Warning[] = [];
    const note = noteInto(warnings, name, lines[first]?.number ?? 1);
    if (!written) note(`No name stands with its figures, so it is called ${name}.`);
    else if (isInProse) note(`Its name, ${name}, was guessed from the sentence that it is in.`);
    const isAtEnd = isLast && wordsFrom(lines, last + 1) >= lines.length;
    if (isAtEnd && (openBrackets(text.slice(run.from)) > 0 || /(?:[,;:]|; \w{1,4})$/.test(text))) {
      note('The text is cut short: its stat line stops before it is complete.');
    }
    const extras = {
      specials: tail.specials,
      description: description.filter(Boolean).join('\n\n'),
    };
    const creature = statLineOf(name, run.values, extras, note);

    this.floor = tail.last + 1;
    // A sentence that has a stat line in it is still part of the adventure.
    if (!isInProse) this.found.claimed.push(claimOf(lines, nameAt ?? first, tail.last));
    const key = JSON.stringify(creature);
    if (this.seen.has(key)) return;
    this.seen.add(key);
    this.found.creatures.push(creature);
    this.found.warnings.push(...warnings);
  }
}

/** Every old-school stat line in a text, on one line or many. */
export function readStatLines({ file, text }: Source, claimed: readonly Lines[]): Found {
  if (!MAY_HAVE_ONE.test(text)) return {};
  return new StatLineReader(withTablesTurned(linesOf(text, claimed), isLabel), file).read();
}
