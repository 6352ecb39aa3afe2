// The entries under a stat block's figures.
import { wordsFrom, type Line } from '../lines';
import { ENDS_A_SENTENCE, Extent, NUMBERED, type Bounds, type Step } from './extent';
import { isFurniture } from './furniture';
import { labelOf, type Fields, type Label } from './labels';
import { sectionOf, type Section } from './sections';
import { loneTitleOf, SPELL_LIST, titleOf, type Title } from './titles';

/** An entry as it was laid out. One with no name is a section's opening words, or a bullet. */
export interface Passage {
  section: Section;
  name: string;
  /** Each is its wrapped lines. */
  paragraphs: string[][];
  opening: Line;
}

export interface Body {
  passages: Passage[];
  /** Labels that came after the entries. */
  late: Fields;
  furniture: Line[];
  /** A heading that nothing follows. */
  emptySection?: Line;
  /** The place of its last line. */
  last: number;
}

const LATE_LABELS: Label[] = ['cr', 'xp', 'source', 'habitat', 'proficiency'];
/** No column is this wide, so a line this long ends its paragraph. */
const UNWRAPPED = 130;
/** A line that is this much shorter than the next was ended, and not wrapped. */
const ROOM_TO_SPARE = 20;

class BodyReader {
  private readonly body: Body;
  private readonly extent: Extent;
  /** Whether it has both capitals and small letters to go by. */
  private readonly isCased: boolean;
  private section: Section = 'traits';
  private heading: Line | undefined;
  private open: Passage | undefined;
  private previous: Line | undefined;
  /** Whether its entries have bold names, so that a line without one is no entry. */
  private hasBold = false;
  private isDoubleSpaced = false;

  constructor(
    private readonly lines: readonly Line[],
    private readonly bounds: Bounds,
  ) {
    this.body = { passages: [], late: {}, furniture: [], last: bounds.after };
    this.extent = new Extent(lines, bounds);
    const sample = lines
      .slice(bounds.after + 1, Math.min(bounds.before, bounds.after + 12))
      .map(({ text }) => text.slice(0, 200))
      .join(' ');
    this.isCased = /\p{Lu}/u.test(sample) && /\p{Ll}{3}/u.test(sample);
  }

  read(): Body {
    const { lines, bounds, body } = this;
    let at = wordsFrom(lines, bounds.after + 1);
    for (let line = lines[at]; line?.kind === 'words' && at < bounds.before; line = lines[at]) {
      const taken = this.take(line, at);
      if (taken === 0) break;
      body.last = at + taken - 1;
      at = wordsFrom(lines, at + taken);
    }
    return body;
  }

  /** How many lines it took, which is none at the end of the stat block. */
  private take(line: Line, at: number): number {
    const { open, previous, body } = this;
    const gap = this.gapBefore(line, at);
    const section = sectionOf(line);
    if (section && !this.isMidSentence(line)) return this.takeHeading(line, gap, section);
    if (this.takeAside(line)) return 1;

    const title = this.titleAt(line, at, gap.length > 0);
    const isUnderLore = this.section === 'lore' && this.heading !== undefined;
    const step: Step = {
      ...{ line, at, title, gap, previous },
      isAwaited: isUnderLore || body.emptySection !== undefined || open?.paragraphs.length === 0,
      isInLair: isUnderLore || this.section === 'lairActions',
    };
    if (this.section !== 'lore' && this.extent.isAfterword(step)) this.enter('lore');
    else if (!this.extent.includes(step)) return 0;

    body.emptySection = undefined;
    const isEntry = title && !this.isAnOption(line, title);
    if (isEntry) this.start(line, title.name, title.rest);
    else this.carryOn(step);
    const taken = isEntry ? title.lines : 1;
    this.previous = this.lines[at + taken - 1];
    return taken;
  }

  /** Some pastes have a blank line after every line, where it divides nothing. */
  private gapBefore(line: Line, at: number): Line[] {
    const gap = this.lines.slice(this.body.last + 1, at);
    const isOneBlank = gap.length === 1 && gap[0]?.kind === 'blank' && !this.hasBold;
    if (isOneBlank && this.isMidSentence(line)) this.isDoubleSpaced = true;
    return isOneBlank && this.isDoubleSpaced ? [] : gap;
  }

  private isMidSentence({ text, level, lead }: Line): boolean {
    if (level || lead || !this.previous || ENDS_A_SENTENCE.test(this.previous.text)) return false;
    return this.isCased && /^\p{Ll}/u.test(text);
  }

  private enter(section: Section, heading?: Line): void {
    this.section = section;
    this.heading = heading;
    this.open = undefined;
    this.previous = undefined;
  }

  private takeHeading(line: Line, gap: Line[], section: Section): number {
    const isBeside = line.level !== undefined && line.level <= (this.bounds.top.level ?? 0);
    const isOutside = isBeside || this.extent.hasLeftItsBox({ line, gap });
    if (section === 'lore' && isOutside && !/lair|regional/i.test(line.text)) return 0;
    this.enter(section, line);
    this.body.emptySection = line;
    if (section === 'spells') this.start(line, 'Spellcasting', '');
    if (section === 'lore' && !/^description/i.test(line.text)) this.start(line, line.text, '');
    return 1;
  }

  /** Takes a page's furniture, or a label that some books print last. */
  private takeAside(line: Line): boolean {
    const before = this.previous?.text ?? '.';
    const isWrappedFigure = /^\d+$/.test(line.text) && /\b(?:dc|hit:|takes?|within)$/i.test(before);
    if (!line.level && isFurniture(line.text) && !isWrappedFigure) {
      this.body.furniture.push(line);
      return true;
    }
    const [, xp] = /^([\d,]{1,9}) xp$/i.exec(line.text) ?? [];
    const found = xp ? { label: 'xp' as const, value: xp } : labelOf(line.text, line.lead);
    if (!found?.value || this.bounds.fields[found.label]) return false;
    const isAmongTraits = line.lead && this.section === 'traits';
    if (!isAmongTraits && !LATE_LABELS.includes(found.label)) return false;
    const standsApart = xp ?? line.lead ?? ENDS_A_SENTENCE.test(before);
    if (!standsApart || this.body.late[found.label]) return false;
    this.body.late[found.label] = { value: found.value, line: line.number };
    return true;
  }

  /** A heading names an entry if it is under its section's, and like those of the other entries. */
  private headingTitle({ text, level = 0 }: Line): Title | undefined {
    const isUnder = level > (this.heading?.level ?? this.bounds.top.level ?? 2);
    const isLikeTheLast = !this.open?.name || this.open.opening.level === level;
    if (!isUnder || !isLikeTheLast) return undefined;
    return { name: text.replace(/[.:]$/, ''), rest: '', isSure: true, lines: 1 };
  }

  private titleAt(line: Line, at: number, isAfterGap: boolean): Title | undefined {
    if (line.level) return this.headingTitle(line);
    const { previous, open, lines, isCased } = this;
    const isUnnamedLairAction = this.section === 'lairActions' && line.isBullet && !line.lead;
    const isAwaited = open?.name && open.paragraphs.length === 0 && !line.lead && !line.isBullet;
    if (this.section === 'lore' || isUnnamedLairAction || isAwaited) return undefined;

    const next = lines[wordsFrom(lines, at + 1)];
    const title = titleOf(line, lines[at + 1], isCased) ?? loneTitleOf(line, next);
    if (!title || (this.hasBold && !line.lead && !title.isSure)) return undefined;
    if (!previous || line.isBullet || title.isSure) return title;
    if (ENDS_A_SENTENCE.test(previous.text) || previous.text.length > UNWRAPPED) {
      return title.rest || next?.text ? title : undefined;
    }
    const isAfterSpells = SPELL_LIST.test(open?.paragraphs.at(-1)?.[0] ?? '');
    const wasEnded = isAfterGap || previous.text.length + ROOM_TO_SPARE < line.text.length;
    const isUnfinished = /(?:,|\b(?:its|the|an?|of|with|and|or|to|is|uses?))$/i.test(previous.text);
    return title.rest && !isUnfinished && (isAfterSpells || wasEnded) ? title : undefined;
  }

  /** One of the choices of the entry above, such as a dragon's second breath. */
  private isAnOption(line: Line, { name }: Title): boolean {
    const { open } = this;
    if (!open?.name || line.level) return false;
    if (line.isBullet && !open.opening.isBullet) return true;
    const [, kind] = /^(?:first|second|third) (.+)/i.exec(name) ?? [];
    if (kind && open.name.startsWith(kind)) return true;
    if (!/\bfollowing\b/i.test(open.paragraphs[0]?.slice(0, 6).join(' ') ?? '')) return false;
    if ((line.weight ?? 0) < (open.opening.weight ?? 0)) return true;
    return /^breath weapons?\b/i.test(open.name) && / breath$/i.test(name);
  }

  private start(line: Line, name: string, words: string): void {
    if (name && words && line.lead && line.weight !== 1) this.hasBold = true;
    this.open = { section: this.section, name, paragraphs: words ? [[words]] : [], opening: line };
    this.body.passages.push(this.open);
  }

  private carryOn(step: Step): void {
    const { line } = step;
    const { open } = this;
    const paragraph = open?.paragraphs.at(-1);
    if (!open || (this.section === 'lairActions' && line.isBullet)) this.start(line, '', line.text);
    else if (paragraph && !this.opensParagraph(step, paragraph)) paragraph.push(line.text);
    else open.paragraphs.push([line.cells?.join(' | ') ?? line.text]);
  }

  private opensParagraph({ line, title, gap, previous }: Step, paragraph: string[]): boolean {
    const { text } = line;
    if (title || line.isBullet || line.cells || SPELL_LIST.test(text)) return true;
    if (SPELL_LIST.test(paragraph[0] ?? '') && /^(?:The |It |[†‡])/.test(text)) return true;
    const before = previous?.text ?? '';
    if (!ENDS_A_SENTENCE.test(before) || /^(?:hit|failure|success)\b/i.test(text)) return false;
    const isWrap = this.isCased && /^[\p{Ll}(]/u.test(text);
    return NUMBERED.test(text) || (!isWrap && (gap.length > 0 || before.length > UNWRAPPED));
  }
}

export function readBody(lines: readonly Line[], bounds: Bounds): Body {
  return new BodyReader(lines, bounds).read();
}
