// Sorts the clauses of "Athletics DC 12 or Acrobatics, on a success they cross, or fall for 1d6".
import type { Rulebook } from '@/lib/engine/rule-set';
import { rollNamedIn } from '../adventure/check-terms';
import { withoutStop } from '../adventure/passage';
import { nameAndRest } from './name-and-rest';

export interface TypedRoll {
  /** As it was typed. */
  words: string;
  /** What it is rolled with, and any other word beside its DC. */
  label: string;
  dc: number;
  kind: 'attempt' | 'save' | 'passive';
}

export interface RollLine {
  name: string;
  rolls: TypedRoll[];
  success: string;
  failure: string;
  /** Clauses that are neither a roll nor an outcome, such as a prize. */
  others: string[];
}

type Part = 'success' | 'failure' | 'others';

export const TOOLS = /^[\p{L}'’ ]{0,40}\b(?:tools|kit|supplies)$/iu;

export const HALF = /^(?:save )?(?:for |takes? )?half(?: as much)?(?: damage)?$/i;

const DC = /\bDC(?: of|:)? ?(\d+)\b|(?<=\bpassive [\p{L}() ]{0,30})(?:DC ?)?(\d+)\b/iu;
const JOINT = /((?:[,;.] )(?:(?:or|and|then) )?| (?:or|and|then) (?!higher|more|better))/i;
const ABOUT_A_ROLL = /\b(?:an?|make|roll|check|save|saving throw|passive|score|or higher)\b|[()]/gi;
const SUCCESS = String.raw`on (?:an? )?(?:success(?:ful (?:save|check))?|pass|save)|if (?:they|it) succeeds?`;
const FAILURE = String.raw`on (?:an? )?fail(?:ure|ed (?:save|check))?|if (?:they|it) fails?`;
const OPENS = {
  success: new RegExp(`^(?:${SUCCESS}|success|succeed|pass(?=:))\\b:? ?`, 'i'),
  failure: new RegExp(`^(?:${FAILURE}|failure|fail(?! to)|otherwise|else)\\b:? ?`, 'i'),
};
const CLOSES = {
  success: new RegExp(` (?:${SUCCESS})$`, 'i'),
  failure: new RegExp(` (?:${FAILURE})$`, 'i'),
};
/** What follows a DC with no comma between. After a colon, it is what success brings. */
const AFTER_ROLL =
  /: (?!on |if |fail|success)|\s(?=(?:to|for|pays|on|if|fail|failure|success|taking|otherwise)\b|\d)/i;
/** "For 10 XP", and not the "for 1d6" of a fall or the "for 1 hour" of a poison. */
const PAYS = /^(?:pays |for (?=[\d,]+ ?(?:xp|g|[pesc]p|rep))|(?=[\d,]+ ?xp\b))/i;
const HURTS = /^(?:tak(?:e|es|ing) |\d*d\d+(?! ?(?:xp|gold|[pgesc]p)\b)\b|\d+ (?:\w+ )?damage)/i;
const BRACKETED_HALF = / \(((?:save for )?half\b[^()]*)\)/i;
/** A second roll may leave out the letters: "Agility DC 12 or Might 14". */
const BARE_DC = /^((?!lose|take|fall|drop|pay)[\p{L} ]{2,30}) (\d{1,2})(?=$| (?:to|for|pays) )/iu;

function labelOf(words: string): string {
  return words
    .replace(DC, ' ')
    .replaceAll(':', ' ')
    .replace(ABOUT_A_ROLL, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** "Acrobatics" or "Dexterity (Stealth) check", and not "lose 1 Strength". */
function isOnlySkill(words: string, rules: Rulebook): boolean {
  const label = labelOf(words);
  const isSkill = (part: string): boolean =>
    rollNamedIn(part, rules)?.toLowerCase() === part.toLowerCase();
  const isTools = TOOLS.test(label) && !/^(?:break|lose|drop|snap|ruin|jam)|\bthe\b/i.test(label);
  return isTools || isSkill(label) || label.split(' ').every(isSkill);
}

function isBareRoll(words: string, rules: Rulebook): boolean {
  const label = BARE_DC.exec(words)?.[1];
  return label !== undefined && (/^\p{Lu}\p{L}+$/u.test(label) || isOnlySkill(label, rules));
}

function rollOf(words: string): TypedRoll {
  const [, dc, passive] = DC.exec(words) ?? [];
  const isSave = /\bsav(?:e|ing throw)\b/i.test(words);
  const kind = /\bpassive\b/i.test(words) ? 'passive' : isSave ? 'save' : 'attempt';
  return { words, label: labelOf(words), dc: Number(dc ?? passive), kind };
}

/** In "DC 12 Str or Dex save", each of the two says something of the other. */
function withSharedDcs(rolls: TypedRoll[]): TypedRoll[] {
  const hasDc = ({ dc }: TypedRoll): boolean => !Number.isNaN(dc);
  return rolls.map((roll, at) => {
    const next = rolls[at + 1];
    const giver = rolls.slice(0, at + 1).findLast(hasDc) ?? rolls.find(hasDc) ?? roll;
    const isPaired = next && !(hasDc(roll) && hasDc(next)) && !/\bcheck\b/i.test(roll.words);
    return { ...roll, dc: giver.dc, kind: isPaired && next.kind === 'save' ? 'save' : roll.kind };
  });
}

function sortClauses(text: string, rules: Rulebook): Omit<RollLine, 'name'> {
  const rolls: TypedRoll[] = [];
  const parts: Record<Part, string[]> = { success: [], failure: [], others: [] };
  let open: Part | undefined;
  let isAfterHalf = false;

  function begin(part: Part, words: string): void {
    // "Half on a success" is an aside, and what follows it is no part of success.
    isAfterHalf = part === 'success' && HALF.test(words);
    open = isAfterHalf ? undefined : part;
    parts[part].push(words);
  }

  function sortRoll(words: string): void {
    const { 0: dc = '', index = 0 } = DC.exec(words) ?? {};
    const tail = words.slice(index + dc.length).search(AFTER_ROLL);
    const end = tail < 0 ? words.length : index + dc.length + tail;
    rolls.push(rollOf(words.slice(0, end)));
    open = undefined;
    if (words[end] === ':') sort(' ', `to ${words.slice(end + 1).trim()}`);
    else if (tail >= 0) sort(' ', words.slice(end + 1));
  }

  function sort(joint: string, words: string): void {
    for (const part of ['success', 'failure'] as const) {
      const opened = words.replace(OPENS[part], '');
      if (opened !== words && !DC.test(opened)) return begin(part, opened);
      const closed = words.replace(CLOSES[part], '');
      if (closed !== words && !DC.test(words)) return begin(part, closed);
    }
    const isOutcome = open === 'success' || open === 'failure';
    // A failure may lead on to a save, which needs no word to say so.
    if (DC.test(words)) return sortRoll(words.replace(OPENS.failure, ''));
    if (!open && isOnlySkill(words, rules)) return void rolls.push(rollOf(words));
    if (!open && joint === ' or ' && isBareRoll(words, rules)) {
      return sortRoll(words.replace(BARE_DC, '$1 DC $2'));
    }
    if (PAYS.test(words) && !(open && joint === ' and ')) return begin('others', words);
    if (HALF.test(words)) return begin('success', words);
    if (isAfterHalf && joint === ', ') return begin('failure', words);
    const isOrElse = /\bor $/i.test(joint) && (open !== 'success' || joint !== ' or ');
    if (isOrElse && open !== 'failure' && rolls.length > 0) return begin('failure', words);
    if (!isOutcome && HURTS.test(words)) return begin('failure', words);
    if (!open && /^to /i.test(words)) return begin('success', words.slice('to '.length));
    if (!open) return begin('others', words);
    const last = parts[open].pop();
    parts[open].push(last ? last + joint + words : words);
  }

  const pieces = ['', ...text.replace(BRACKETED_HALF, ', $1').split(JOINT)];
  for (let at = 0; at < pieces.length; at += 2) {
    const [joint = '', words = ''] = pieces.slice(at, at + 2);
    if (words.trim()) sort(joint, words.trim());
  }
  const [success, failure] = [parts.success.join(', '), parts.failure.join(', ')];
  return { rolls: withSharedDcs(rolls), success, failure, others: parts.others };
}

/** With no colon, the name is what stands before the roll: "Talk past the guard DC 13". */
function splitName(text: string, rules: Rulebook): { name: string; rest: string } {
  const { name, rest } = nameAndRest(text);
  if (name && !DC.test(name) && DC.test(rest)) return { name, rest };
  const lead = text.slice(0, text.search(DC)).trim().split(' ');
  const isRoll = (from: number): boolean => {
    const words = withoutStop(lead.slice(from).join(' ').replace(/ or /gi, ' '));
    return labelOf(words) === '' || (!TOOLS.test(words) && isOnlySkill(words, rules));
  };
  const start = lead.findIndex((_, from) => isRoll(from));
  const title = (start < 0 ? lead : lead.slice(0, start)).join(' ');
  return { name: withoutStop(title) || text, rest: text.slice(title.length).trim() };
}

/** Undefined for a line with no DC. */
export function readRollLine(typed: string, rules: Rulebook): RollLine | undefined {
  const text = typed.trim().replace(/\s+/g, ' ');
  if (!DC.test(text)) return undefined;
  const { name, rest } = splitName(text, rules);
  // The comma of "Agility, DC 12" parts nothing.
  const words = withoutStop(rest).replace(
    /^([^,;\d]+), (?=DC ?\d+(?:$|[,;]| (?:or|for|to) ))/i,
    '$1 ',
  );
  const line = sortClauses(words, rules);
  return line.rolls.some(({ dc }) => dc >= 0) ? { name, ...line } : undefined;
}
