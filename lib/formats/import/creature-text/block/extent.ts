// Where a stat block stops. Many have no box round them, and only their words tell them from
// the adventure that they are in.
import pluralize from 'pluralize';
import { wordsFrom, type Line } from '../lines';
import type { Fields } from './labels';
import { sectionOf } from './sections';
import { ATTACK, SPELL_LIST, titleOf, type Title } from './titles';

export const ENDS_A_SENTENCE = /[.!?:][)"”’]?$/;
export const NUMBERED = /^\d{1,2}(?:[-–]\d{1,2})?[.:)] /;

const SOUNDS_LIKE_RULES =
  /\b(?:targets?|saving throws?|failed save|hit points|(?:bonus|legendary|lair|an) actions?|its (?:next )?turns?|(?:a|the|swallowed) creature|spells?|(?:dis)?advantage|at a time|penalty)\b|\dd\d[^.]{0,30}(?:damage|hours)|^(?:hit|failure|success)\b/i;
const PART_OF_AN_ADVENTURE =
  /^(?:treasure|loot|developments?|rewards?|read[- ]aloud|secret doors?|traps?|exits?|(?:gm|dm) notes?|scene\b.*|room \d.*|area \w?\d.*)$/i;
/** How many lines on a heading, or an attack, can still be the same stat block's. */
const REACH_OF_A_HEADING = 80;
const REACH_OF_AN_ATTACK = 8;

export interface Bounds {
  name: string;
  /** The labels that it has already. */
  fields: Fields;
  /** The stat block's first line. */
  top: Pick<Line, 'depth' | 'level'>;
  /** The places between which its entries can be. */
  after: number;
  before: number;
}

/** A line, and what led up to it. */
export interface Step {
  line: Line;
  at: number;
  title?: Title;
  /** The lines with no words just before it. */
  gap: Line[];
  previous?: Line;
  /** Whether a heading or a name is still waiting for its text. */
  isAwaited: boolean;
  /** A lair is often described outside its owner's box. */
  isInLair: boolean;
}

export class Extent {
  private readonly opensLore: string[];

  constructor(
    private readonly lines: readonly Line[],
    private readonly bounds: Bounds,
  ) {
    const name = bounds.name.toLowerCase();
    const kinds = name ? [name, name.slice(name.lastIndexOf(' ') + 1)] : [];
    this.opensLore = kinds.flatMap((kind) => [
      `${pluralize.plural(kind)} `,
      `a ${kind} `,
      `an ${kind} `,
    ]);
  }

  hasLeftItsBox({ line, gap }: Pick<Step, 'line' | 'gap'>): boolean {
    return [line, ...gap].some(({ depth }) => depth < this.bounds.top.depth);
  }

  /** "Cultists swear…", after the last action, is about the creature and no rule of it. */
  isAfterword({ line, at, title, previous }: Step): boolean {
    const text = line.text.slice(0, 100).toLowerCase();
    if (title || !previous || !/[.!?]$/.test(previous.text)) return false;
    if (!/^\p{Lu}/u.test(line.text) || !this.opensLore.some((words) => text.startsWith(words))) {
      return false;
    }
    return !SOUNDS_LIKE_RULES.test(this.paragraphAt(at)) && !this.resumes(at);
  }

  includes(step: Step): boolean {
    const { line, at, title, gap } = step;
    if (line.level && !title) return false;
    const hasLeft = this.hasLeftItsBox(step);
    if (hasLeft && !step.isInLair) return line.depth > 0 && this.resumes(at, 1);
    if (this.bounds.top.depth > 0 && !hasLeft) return true;
    if (step.previous && gap.some(({ kind }) => kind === 'rule')) {
      const isRule = title && SOUNDS_LIKE_RULES.test(this.paragraphAt(at));
      if (!isRule && !this.resumes(at, 1)) return false;
    }
    if (title) return !PART_OF_AN_ADVENTURE.test(title.name) || this.resumes(at + 1);
    return this.includesUntitled(step);
  }

  private includesUntitled({ line, at, gap, previous, isAwaited }: Step): boolean {
    if (isAwaited || SPELL_LIST.test(line.text)) return true;
    if (line.depth > this.bounds.top.depth) return this.resumes(at);
    if (previous) {
      const isListed = line.isBullet || line.cells || NUMBERED.test(line.text);
      const isMidSentence =
        /[:,]$/.test(previous.text) ||
        (!ENDS_A_SENTENCE.test(previous.text) && !(previous.lead && /^\p{Lu}/u.test(line.text))) ||
        /^[\p{Ll}(]/u.test(line.text);
      if (gap.length === 0 || isListed || isMidSentence) return true;
    }
    return SOUNDS_LIKE_RULES.test(this.paragraphAt(at)) || this.resumes(at);
  }

  private paragraphAt(at: number): string {
    const lines = this.lines.slice(at, Math.min(at + 8, this.bounds.before));
    const end = lines.findIndex(({ kind }) => kind !== 'words');
    return lines
      .slice(0, end < 0 ? undefined : end)
      .map(({ text }) => text.slice(0, 1000))
      .join(' ');
  }

  /** Whether a section's heading or a named attack further on shows that the stat block goes on. */
  private resumes(from: number, reach = REACH_OF_A_HEADING): boolean {
    let at = wordsFrom(this.lines, from);
    for (let passed = 0; passed < reach && at < this.bounds.before; passed += 1) {
      const line = this.lines[at];
      if (line?.kind !== 'words') return false;
      const section = sectionOf(line);
      if (section) return section !== 'lore';
      if (line.level) return false;
      const title = passed < REACH_OF_AN_ATTACK ? titleOf(line, undefined, true) : undefined;
      if (title && !PART_OF_AN_ADVENTURE.test(title.name)) {
        const isPlainRule = !line.lead && SOUNDS_LIKE_RULES.test(this.paragraphAt(at));
        if (line.weight === 3 || isPlainRule || ATTACK.test(title.rest.slice(0, 60))) return true;
      }
      at = wordsFrom(this.lines, at + 1);
    }
    return false;
  }
}
