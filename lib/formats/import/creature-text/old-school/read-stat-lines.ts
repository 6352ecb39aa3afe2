import type { StatLine } from '@/lib/engine/printed';
import type { Found, Lines, Source, Warning } from '../../reading';
import { withTablesTurned } from '../label-tables';
import { claimOf, linesOf, wordsFrom, type Line } from '../lines';
import { findName, nameFromFile } from '../naming';
import { noteInto } from '../notes';
import { openBrackets, unwrap } from '../unwrap';
import { statLineOf } from './figures';
import { isLabel, scanLabels, type Labelled } from './labels';
import { passageAt, type Passage } from './passages';
import { withKindsApart } from './side-by-side';
import { nameAtEndOf, tailOf, type Tail } from './surroundings';

const MAY_HAVE_ONE = /(?<![a-z])(?:hd|hit\s+dic?e|thac0|atk)(?![a-z])/i;
const NEWER_EDITION = /\b(?:flat-?footed|challenge \d|cr \d|dex \d{1,2} \()/i;
const STOPS_EARLY = /(?:[,;:]|[,;] (?:a|ac|hd|atk?|att))$/i;
const CUT_SHORT = 'The text is cut short: its stat line stops before it is complete.';

function isStatLine(values: Labelled['values']): boolean {
  const { hitDice, hp, attacks, thac0, save, morale } = values;
  const hasArmour = (values.ac ?? values.ascending ?? values.descending) !== undefined;
  // Someone with class levels has hit points, and no hit dice.
  const hasClassLevels = hp && (thac0 ?? (attacks && (save ?? morale)));
  return hasArmour && Boolean(hitDice ? /\d/.test(hitDice) : hasClassLevels);
}

/** A stat line, and what shares its lines. */
interface Placed {
  values: Labelled['values'];
  before: string;
  /** Left out, another stat line follows it in the same passage. */
  after?: string;
  first: number;
  last: number;
  isCutShort: boolean;
}

class StatLineReader {
  private readonly creatures: StatLine[] = [];
  private readonly warnings: Warning[] = [];
  private readonly claimed: Lines[] = [];
  /** An adventure gives the same stat line in every room that has the creature. */
  private readonly seen = new Set<string>();
  /** The first line that is no earlier creature's. */
  private floor = 0;

  constructor(
    private readonly lines: readonly Line[],
    private readonly file: string,
  ) {}

  read(): Found {
    for (let at = 0; at < this.lines.length; at += 1) {
      const passage = passageAt(this.lines, at);
      if (!passage) continue;
      if (!NEWER_EDITION.test(passage.text)) this.readPassage(passage);
      at = Math.max(passage.starts.at(-1)?.at ?? at, this.floor - 1);
    }
    return { creatures: this.creatures, warnings: this.warnings, claimed: this.claimed };
  }

  private readPassage({ text, starts }: Passage): void {
    const end = starts.at(-1)?.at ?? 0;
    const endsText = wordsFrom(this.lines, end + 1) >= this.lines.length;
    let place = 0;
    const placeOf = (offset: number): number => {
      while ((starts[place + 1]?.offset ?? Infinity) <= offset) place += 1;
      return starts[place]?.at ?? end;
    };

    const runs = scanLabels(text);
    const lastWhole = runs.findLastIndex(({ values }) => isStatLine(values));
    for (const [index, { values, from, to }] of runs.entries()) {
      const isUnfinished = (): boolean =>
        openBrackets(text.slice(from)) > 0 || STOPS_EARLY.test(text.slice(-8));
      const isCutShort = endsText && index === runs.length - 1 && isUnfinished();
      const first = placeOf(from);
      if (!isStatLine(values)) {
        const line = this.lines[first]?.number;
        if (isCutShort && (values.hitDice ?? values.ac))
          this.warnings.push({ message: CUT_SHORT, line });
        continue;
      }
      const before = text.slice(runs[index - 1]?.to ?? 0, from);
      const after = index === lastWhole ? text.slice(to) : undefined;
      const last = index === lastWhole ? end : placeOf(Math.max(to - 1, from));
      this.take({ values, before, after, first, last, isCutShort });
    }
  }

  private take({ values, before, after, first, last, isCutShort }: Placed): void {
    const { lines } = this;
    const inline = nameAtEndOf(before);
    const nameAt = inline.name ? undefined : findName(lines, first, this.floor);
    const heading = nameAt === undefined ? undefined : nameAtEndOf(lines[nameAt]?.text ?? '').name;
    const name = inline.name || heading || nameFromFile(this.file);
    const remark = after?.replace(/^[ .)\]]+/, '').replace(/\n/g, ' ');
    const isInProse = inline.isInProse || (/[([] ?$/.test(before) && remark !== '');
    const hasTail = !isInProse && remark !== undefined;
    const tail: Tail = hasTail
      ? tailOf(lines, last, heading)
      : { specials: [], paragraphs: [], last };

    const warnings: Warning[] = [];
    const note = noteInto(warnings, name, lines[first]?.number ?? 1);
    if (!inline.name && !heading) note(`No name stands with its figures, so it is called ${name}.`);
    else if (isInProse) note(`Its name, ${name}, was guessed from the sentence that it is in.`);
    if (isCutShort) note(CUT_SHORT);
    const introduction = lines
      .slice((nameAt ?? first) + 1, first)
      .flatMap(({ text }) => text || []);
    const paragraphs = [unwrap(introduction), hasTail && remark, ...tail.paragraphs];
    const description = paragraphs.filter(Boolean).join('\n\n');
    const creature = statLineOf(name, values, { specials: tail.specials, description }, note);

    this.floor = tail.last + 1;
    // A sentence that has a stat line in it is still part of the adventure.
    if (!isInProse) this.claimed.push(claimOf(lines, nameAt ?? first, tail.last));
    const key = JSON.stringify(creature);
    if (this.seen.has(key)) return;
    this.seen.add(key);
    this.creatures.push(creature);
    this.warnings.push(...warnings);
  }
}

/** Every old-school stat line in a text, on one line or many. */
export function readStatLines({ file, text }: Source, claimed: readonly Lines[]): Found {
  if (!MAY_HAVE_ONE.test(text)) return {};
  const lines = withKindsApart(withTablesTurned(linesOf(text, claimed), isLabel));
  return new StatLineReader(lines, file).read();
}
