import { dcRollOf, STEPS, stepsOf } from '../../check-chain';
import type { Check } from '../../records/check';
import type { Fault } from '../fault';
import type { Line } from '../lines';
import { dcsIn, traitsIn } from '../prose/mechanics';
import { wordsOf } from '../prose/sentences';

const HIGHEST_PLAIN_DC = 30;

const NO_CONSEQUENCE: Fault = {
  rule: 'check-chain',
  part: 'consequence',
  why: 'Nothing follows from failing it, so you would have to invent that at the table.',
  fix: 'Say what a failure costs, or drop the roll and let them succeed.',
};

const NO_END: Fault = {
  rule: 'check-chain',
  part: 'end',
  why: 'It says what a failure brings, but not how that ends.',
  fix: 'Say how it ends: “cut free”, “after an hour”, “at dawn”.',
};

function tooHigh(dc: number): Fault {
  return {
    rule: 'check-high',
    why: `DC ${dc} is out of nearly anyone’s reach, and nothing in the world says why.`,
    fix: `Give the reason, such as a lock made by a god, or bring it down to ${HIGHEST_PLAIN_DC} or less.`,
  };
}

function isFilled(text: string | undefined): boolean {
  return /[\p{L}\p{N}]/u.test(text ?? '');
}

export function dcsOf(check: Check): number[] {
  const rolled = STEPS.map((step) => dcRollOf(check, step)?.dc);
  return [check.passive, ...rolled].filter((dc) => typeof dc === 'number');
}

function chainFault(check: Check): Fault | undefined {
  const { social } = check;
  if ([check.condition, check.failure, social?.penalty].some(isFilled)) {
    return isFilled(check.ends) ? undefined : { ...NO_END, field: ['ends'] };
  }
  // Damage and a change of favour are over at once, and need no end.
  if (check.damage || social?.favourLost || social?.favourWon) return undefined;
  // A hero who is swayed is told something, whether or not it is written.
  if (social?.against === 'hero') return undefined;
  // Where nobody rolls, or the roll only reads a person, what is learned is the consequence.
  const onlyTells = social !== null || stepsOf(check).length === 0;
  if (onlyTells && (isFilled(check.success) || check.rewardId)) return undefined;
  return { ...NO_CONSEQUENCE, field: ['failure'] };
}

export function checkFaults(check: Check): Fault[] {
  const faults = [chainFault(check)];
  const highest = Math.max(...dcsOf(check));
  if (highest > HIGHEST_PLAIN_DC && !isFilled(check.reason)) {
    const field = STEPS.find((step) => dcRollOf(check, step)?.dc === highest);
    faults.push({ ...tooHigh(highest), field: [field ?? 'passive'] });
  }
  return faults.filter((fault) => fault !== undefined);
}

/** Not where it only describes something: "the frightened horse", "poisoned needle". */
const CONDITION =
  /(?<!\b(?:the|an?) )\b(?:blinded|charmed|deafened|frightened|grappled|paraly[sz]ed|petrified|poisoned|restrained|stunned|unconscious)\b(?! (?!(?:and|or|by|in|on|with|if|as|at|to|from|instead|too|unless)\b)[a-z])/i;
const ON_A_FAILURE =
  /\b(?:fail(?:s|ed|ure)?|else|otherwise|or (?:be|become|get|fall|take|(?:you|they) are))\b/i;
/** What follows these is what the roll finds out. */
const FINDING_OUT =
  /\b(?:(?:show|reveal|tell|notice|learn|see|spot|find|know|confirm|reali[sz]e)s?|whether|(?:he|she|it|the [a-z]+(?: [a-z]+)?) (?:is|are|was|were|has been))\b.*/i;
const AN_END =
  /\b(?:ends?|until|till|for|after|when|while|escapes?|free|repeats?|rounds?|turns?|minutes?|hours?|days?|dawn|rest|cured?)\b/i;
const GIVES_A_REASON =
  /\b(?:because|since|reason|why|as it|made by|forged|built|warded|sealed)\b|\([^)]{12,200}\)/i;
const ROLL_WORDS = /^(?:dc|\d+|dc\d+|passive|check|save|saving|throw|roll|or|a|an|the)$/i;

/** Whether nothing but the roll itself stands after the first DC, or much before it. */
function stopsAtTheRoll(text: string): boolean {
  const traits = traitsIn(text).flatMap(wordsOf);
  const said = (part: string): number =>
    wordsOf(part).filter((word) => !ROLL_WORDS.test(word) && !traits.includes(word)).length;
  const at = text.search(/\bDC/i);
  return said(text.slice(at)) === 0 && said(text.slice(0, at)) <= 5;
}

/** Whether a condition befalls whoever rolls. One that they discover in another needs no end. */
function bringsCondition(text: string): boolean {
  const failure = text.search(ON_A_FAILURE);
  return CONDITION.test(failure < 0 ? text.replace(FINDING_OUT, '') : text.slice(failure));
}

function chainFaultOfLine({ text, cells }: Line): Fault | undefined {
  const cell = (head: RegExp): string | undefined => cells?.find(([each]) => head.test(each))?.[1];
  const [failure, ends] = [cell(/fail|consequence/i), cell(/^ends?\b/i)];
  const hasCondition = bringsCondition(text) || CONDITION.test(failure ?? '');
  if (failure !== undefined && !isFilled(failure) && !hasCondition) return NO_CONSEQUENCE;
  if (stopsAtTheRoll(text)) return NO_CONSEQUENCE;
  return hasCondition && !isFilled(ends) && !AN_END.test(text) ? NO_END : undefined;
}

/** For a check that is written out as a line of Numbers, and is no record. */
export function checkLineFaults(line: Line): Fault[] {
  const column = line.cells?.find(([head, text]) => /^DC$/i.test(head) && /^\d+$/.test(text));
  const dcs = [...dcsIn(line.text), ...(column ? [Number(column[1])] : [])];
  if (dcs.length === 0) return [];
  const highest = dcs.reduce((a, b) => Math.max(a, b));
  const hasReason =
    GIVES_A_REASON.test(line.text) ||
    line.cells?.some(([head, text]) => GIVES_A_REASON.test(head) && isFilled(text));
  const isTooHigh = highest > HIGHEST_PLAIN_DC && !hasReason;
  return [chainFaultOfLine(line), isTooHigh ? tooHigh(highest) : undefined].filter(
    (fault) => fault !== undefined,
  );
}
