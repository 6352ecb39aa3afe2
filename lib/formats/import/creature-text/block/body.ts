// The entries under a stat block's figures, and where they stop.
import { wordsFrom, type Line } from '../lines';
import { isFurniture } from './furniture';
import { labelOf, type Fields } from './labels';
import { sectionOf, type Section } from './sections';
import { ATTACK, SPELL_LIST, titleOf, type Title } from './titles';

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

/** The stat block's name line, and the places between which its entries can be. */
export interface Bounds {
  top: Pick<Line, 'depth' | 'level'>;
  after: number;
  before: number;
}

const ENDS_A_SENTENCE = /[.!?:][)"”’]?$/;
const SOUNDS_LIKE_RULES =
  /\b(?:targets?|saving throws?|failed save|hit points|(?:bonus|legendary|lair|an) actions?|its (?:next )?turns?|a creature|the creature|spells?|(?:dis)?advantage)\b|\dd\d[^.]{0,30}damage|^(?:hit|failure|success)\b/i;
const PART_OF_AN_ADVENTURE =
  /^(?:treasure|loot|developments?|rewards?|read[- ]aloud|secret doors?|traps?|exits?|(?:gm|dm) notes?|scene\b.*|room \d.*|area \w?\d.*)$/i;
const NUMBERED = /^\d{1,2}(?:[-–]\d{1,2})?[.:)] /;
/** No column is this wide, so a line this long ends its paragraph. */
const UNWRAPPED = 130;

class BodyReader {
  readonly body: Body;
  private section: Section = 'traits';
  private open: Passage | undefined;
  private previous: Line | undefined;
  private readonly isCased: boolean;
  /** Whether its entries have bold names, so that a line without one is no entry. */
  private hasBold = false;

  constructor(
    private readonly lines: readonly Line[],
    private readonly bounds: Bounds,
  ) {
    this.body = { passages: [], late: {}, furniture: [], last: bounds.after };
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
    const gap = this.lines.slice(this.body.last + 1, at);
    const section = sectionOf(line);
    const hasLeft = [line, ...gap].some(({ depth }) => depth < this.bounds.top.depth);
    if (section && (line.level || line.lead || !this.isMidSentence(line))) {
      return this.takeHeading(line, section, hasLeft);
    }
    if (this.takeAside(line)) return 1;

    const title = this.titleAt(line, at, gap.length > 0);
    const isRuledOff = this.open && gap.some(({ kind }) => kind === 'rule');
    const isBoxed = this.bounds.top.depth > 0 && !hasLeft;
    const isInLair = this.section === 'lairActions' || this.section === 'lore';
    if (line.level && !title) return 0;
    if (hasLeft && !isInLair && (line.depth === 0 || !this.resumes(at, 1))) return 0;
    if (!isBoxed && isRuledOff && !(title && SOUNDS_LIKE_RULES.test(title.rest))) {
      if (!this.resumes(at, 1)) return 0;
    }
    if (!isBoxed && !this.belongs(line, at, title, gap.length > 0)) return 0;

    this.body.emptySection = undefined;
    if (title && !this.isAnOption(line, title)) this.start(line, title.name, title.rest);
    else this.carryOn(line, gap.length > 0, title !== undefined);
    const taken = title && this.open?.opening === line ? title.lines : 1;
    this.previous = this.lines[at + taken - 1];
    return taken;
  }

  private isMidSentence(line: Line): boolean {
    const isLowerCase = this.isCased && /^\p{Ll}/u.test(line.text);
    return isLowerCase && this.previous !== undefined && !ENDS_A_SENTENCE.test(this.previous.text);
  }

  private takeHeading(line: Line, section: Section, hasLeft: boolean): number {
    const { level = 0 } = this.bounds.top;
    const isOutside = hasLeft || (line.level !== undefined && line.level <= level);
    if (section === 'lore' && isOutside && !/lair|regional/i.test(line.text)) return 0;
    [this.section, this.open, this.previous] = [section, undefined, undefined];
    this.body.emptySection = line;
    if (section === 'spells') this.start(line, 'Spellcasting', '');
    if (section === 'lore' && !/^description/i.test(line.text)) this.start(line, line.text, '');
    return 1;
  }

  private takeAside(line: Line): boolean {
    const isAFigure = /\b(?:dc|hit:|takes?|within|reach)$/i.test(this.previous?.text ?? '');
    if (!line.level && isFurniture(line.text) && !(isAFigure && /^\d+$/.test(line.text))) {
      this.body.furniture.push(line);
      return true;
    }
    const isApart = !this.previous || ENDS_A_SENTENCE.test(this.previous.text) || line.lead;
    const [, xp] = /^([\d,]{1,9}) xp$/i.exec(line.text) ?? [];
    const found = xp ? { label: 'xp' as const, value: xp } : labelOf(line.text, line.lead);
    if (!found || !(isApart || xp)) return false;
    const isLate = ['cr', 'xp', 'source', 'habitat', 'proficiency'].includes(found.label);
    if (!isLate || !found.value || this.body.late[found.label]) return false;
    this.body.late[found.label] = { value: found.value, line: line.number };
    return true;
  }

  private titleAt(line: Line, at: number, isAfterGap: boolean): Title | undefined {
    if (line.level) {
      const isUnder = line.level > (this.bounds.top.level ?? 2);
      const opening = this.open?.name ? this.open.opening : undefined;
      const isLikeTheLast = !opening || opening.level === line.level;
      const name = line.text.replace(/[.:]$/, '');
      return isUnder && isLikeTheLast ? { name, rest: '', isSure: true, lines: 1 } : undefined;
    }
    if (this.section === 'lore') return undefined;
    const title = titleOf(line, this.lines[at + 1], this.isCased) ?? this.loneTitle(line, at);
    if (!title) return undefined;
    const { previous, open } = this;
    if (open?.name && open.paragraphs.length === 0 && !line.lead && !line.isBullet)
      return undefined;
    if (this.hasBold && !line.lead && !title.isSure) return undefined;
    if (!previous || line.isBullet || (title.isSure && line.lead)) return title;
    const isAfterList =
      SPELL_LIST.test(open?.paragraphs.at(-1)?.[0] ?? '') && !/,$/.test(previous.text);
    const isAfterEnd = ENDS_A_SENTENCE.test(previous.text) || previous.text.length > UNWRAPPED;
    if (title.isSure || isAfterEnd || (isAfterList && title.rest)) {
      return title.rest || this.lines[wordsFrom(this.lines, at + 1)]?.text ? title : undefined;
    }
    return isAfterGap && title.rest && /^\p{Lu}/u.test(title.name) ? title : undefined;
  }

  /** A name on a line of its own, with no full stop, as some web pages have it. */
  private loneTitle({ text }: Line, at: number): Title | undefined {
    const next = this.lines[wordsFrom(this.lines, at + 1)]?.text ?? '';
    if (!this.isCased || text.length > 50 || ENDS_A_SENTENCE.test(text.replace(/\)$/, ''))) {
      return undefined;
    }
    const opensText = /^(?:The|If|When|While|Each|As|An?|Melee|Ranged) /.test(next);
    const title =
      opensText && titleOf({ ...this.lines[at], text: `${text}:` } as Line, undefined, true);
    return title && !title.rest ? title : undefined;
  }

  /** Whether a heading or an attack, within so many lines, shows that the stat block goes on. */
  private resumes(from: number, reach: number): boolean {
    let at = from;
    for (let passed = 0; passed < reach && at < this.bounds.before; passed += 1) {
      const line = this.lines[at];
      if (line?.kind !== 'words') return false;
      const section = sectionOf(line);
      if (section ? section !== 'lore' : ATTACK.test(line.text)) return true;
      if (line.level && passed > 0) return false;
      at = wordsFrom(this.lines, at + 1);
    }
    return false;
  }

  /** With no box round a stat block, only its words tell it from the prose that follows. */
  private belongs(line: Line, at: number, title: Title | undefined, isAfterGap: boolean): boolean {
    if (title) return !PART_OF_AN_ADVENTURE.test(title.name) || this.resumes(at + 1, 3);
    if (line.depth > this.bounds.top.depth && !this.body.emptySection) return this.resumes(at, 6);
    if (this.section === 'lore' || this.body.emptySection || SPELL_LIST.test(line.text))
      return true;
    const { open, previous } = this;
    if (open && (!isAfterGap || open.paragraphs.length === 0)) return true;
    const isUnfinished = previous && !/[.!?][)"”’]?$/.test(previous.text);
    if (open && (line.isBullet || line.cells || NUMBERED.test(line.text))) return true;
    if (isUnfinished && (/^[\p{Ll}\d(]/u.test(line.text) || /[:,]$/.test(previous.text)))
      return true;
    return SOUNDS_LIKE_RULES.test(line.text) || this.resumes(at, 8);
  }

  /** One of the choices of the entry above, such as a dragon's second breath. */
  private isAnOption(line: Line, { name }: Title): boolean {
    const { open } = this;
    if (!open?.name || open.opening.level)
      return Boolean(open?.name && !line.level && open.paragraphs.length > 0 && line.isBullet);
    if (line.isBullet && !open.opening.isBullet) return true;
    if (!/\bfollowing\b/i.test(open.paragraphs[0]?.slice(0, 6).join(' ') ?? '')) return false;
    if ((line.weight ?? 0) < (open.opening.weight ?? 0)) return true;
    return /^breath weapons?\b/i.test(open.name) && / breath$/i.test(name);
  }

  private start(line: Line, name: string, words: string): void {
    if (name && line.lead && !line.level && line.weight !== 1 && words) this.hasBold = true;
    this.open = { section: this.section, name, paragraphs: words ? [[words]] : [], opening: line };
    this.body.passages.push(this.open);
  }

  private carryOn(line: Line, isAfterGap: boolean, isOption: boolean): void {
    const { open, previous } = this;
    const isLairAction = this.section === 'lairActions' && line.isBullet;
    if (!open || isLairAction) return this.start(line, '', line.text);
    const paragraph = open.paragraphs.at(-1);
    const before = previous?.text ?? '';
    const isListed = line.isBullet || line.cells || SPELL_LIST.test(line.text);
    const isFootnote =
      SPELL_LIST.test(paragraph?.[0] ?? '') && this.isCased && /^(?:The|It|[†‡]) ?/.test(line.text);
    const mayBreak = isAfterGap || NUMBERED.test(line.text) || before.length > UNWRAPPED;
    const isInner = /^(?:hit|failure|success)\b/i.test(line.text);
    const breaks =
      isListed || isOption || isFootnote || (mayBreak && !isInner && ENDS_A_SENTENCE.test(before));
    if (paragraph && !breaks) paragraph.push(line.text);
    else open.paragraphs.push([line.cells?.join(' | ') ?? line.text]);
  }
}

export function readBody(lines: readonly Line[], bounds: Bounds): Body {
  return new BodyReader(lines, bounds).read();
}
