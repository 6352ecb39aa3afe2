import { diceProblem } from '@/lib/dice';
import type { Rulebook } from '@/lib/engine/rule-set';
import { capitalised } from '@/lib/engine/words';
import { sentencesOf } from '../readiness/prose/sentences';
import { checkSchema, type Check } from '../records/check';
import { damageTypeOf, rollNamedIn, stateIn, usingOf } from './check-terms';
import { clipped, LONGEST_LINE, LONGEST_NAME, withoutStop } from './passage';
import { chancesIn } from './read-chances';
import { wordsLeft } from './words-left';

export interface ReadCheck {
  check: Omit<Check, 'id'>;
  /** The sentence that asks for it. */
  sentence: string;
}

const DC =
  /\bDC(?: of|:)? ?([1-9]\d?)\b|\bpassive [\p{L}() ]{1,30}?(?:score )?(?:of )?([1-9]\d?)\b/giu;
const SAVE = /\bsav(?:e|ing throw)\b/i;
const ROLL_ENDS = /\b(?:check|save|saving throw)\b/i;
const DAMAGE = /(\d{0,3}d\d{1,3}(?: ?[+-] ?\d{1,3})?|\b\d{1,3})\)? (?:([a-z]+) )?damage/i;
const LASTS = /\b(?:for (?:\d+|an?|one) (?:round|turn|minute|hour|day)s?|until [^.,;]{1,120})/i;
const ON_FAILURE = /^(?:on a fail(?:ure|ed \w+)|if (?:it|they|the \w+) fails?|failure)[,:]? /i;
const ON_SUCCESS = /^(?:on a success(?:ful \w+)?|if (?:it|they|the \w+) succeeds?|success)[,:]? /i;

interface Wording {
  before: string;
  /** Up to the next DC. */
  after: string;
  /** The two sentences that follow. */
  next: string[];
}

function outcome(next: string[], opening: RegExp): string {
  return next.find((sentence) => opening.test(sentence))?.replace(opening, '') ?? '';
}

function line(words: string): string {
  return clipped(capitalised(withoutStop(words)), LONGEST_LINE);
}

function consequenceOf(words: string, rules: Rulebook): Partial<Check> {
  const [, dice = '', type = ''] = DAMAGE.exec(words) ?? [];
  const typed = `${dice.replaceAll(' ', '')} ${damageTypeOf(type.toLowerCase(), rules)}`.trim();
  const damage = dice && !diceProblem(typed) ? typed : '';
  const { condition, word: state } = stateIn(words, rules);
  const lasts = condition && LASTS.exec(words)?.[0].replace(/^for/i, 'after');
  // What the fields cannot hold is left in words, for the GM to tell.
  const left = wordsLeft(words, { hasDamage: damage !== '', state, hasEnd: Boolean(lasts) });
  // They are shown after the damage and the condition, in one sentence with them.
  const failure = damage || condition ? clipped(left, LONGEST_LINE) : line(left);
  return { damage, condition, ends: line(lasts || ''), failure };
}

function checkOf(dc: number, wording: Wording, place: string, rules: Rulebook): ReadCheck['check'] {
  const { before, after, next } = wording;
  const ending = ROLL_ENDS.exec(after.slice(0, 70));
  const cut = ending ? ending.index + ending[0].length : 0;
  // "A DC 13 Wisdom save", or else "a Wisdom save (DC 13)".
  const near = ending ? after.slice(0, cut) : `${before.slice(-40)} ${after.slice(0, 25)}`;
  const rest = after.slice(cut).replace(/^[),]/, '');
  const written = rollNamedIn(near, rules) ?? '';
  const isSave = SAVE.test(near);
  const isPassive = /\bpassive\b/i.test(`${before.slice(-40)} ${near}`);
  const roll = { using: usingOf(written, isSave, rules), dc };
  const passiveUsing = /^(?:Perception|Wis)/.test(written) ? '' : roll.using;

  const orElse = /\bor (?!higher|more|better)(.+)|\b(taking .+?)(?: on a fail.*)?$/.exec(rest);
  const failure = orElse?.[1] ?? orElse?.[2] ?? outcome(next, ON_FAILURE);
  const aim = orElse ? '' : (/^ (?:to|(?=\w+s )) ?(.+)/.exec(rest)?.[1] ?? '');
  const success = outcome(next, ON_SUCCESS) || aim;
  const halfOnSuccess = /\bhalf\b/i.test(`${rest} ${success} ${failure}`);
  const what = `${written} ${isSave ? 'save' : 'check'}`.trim();
  const consequence = consequenceOf(failure, rules);
  return checkSchema.omit({ id: true }).parse({
    kind: 'check',
    name: clipped(capitalised(place ? `${place}: ${what}` : what), LONGEST_NAME),
    ...(isPassive ? { passive: dc, passiveUsing } : { [isSave ? 'save' : 'attempt']: roll }),
    ...consequence,
    halfOnSuccess: halfOnSuccess && consequence.damage !== '',
    success: halfOnSuccess ? '' : line(success),
  });
}

function byChance(sentence: string, place: string, rules: Rulebook): ReadCheck[] {
  const found = chancesIn(sentence);
  if (!found) return [];
  const what = found.rolls.attempt || found.rolls.springs ? 'chance' : 'save';
  const check = checkSchema.omit({ id: true }).parse({
    kind: 'check',
    name: clipped(capitalised(place ? `${place}: ${what}` : what), LONGEST_NAME),
    ...found.rolls,
    ...consequenceOf(found.failure, rules),
  });
  return [{ sentence, check }];
}

/** Each DC in a text, with what hangs on it. `place` goes into their names. */
export function checksIn(text: string, place: string, rules: Rulebook): ReadCheck[] {
  if (!/DC|passive/i.test(text)) {
    return rules.rollsChances
      ? sentencesOf(text).flatMap((one) => byChance(one, place, rules))
      : [];
  }
  const sentences = sentencesOf(text);
  return sentences.flatMap((sentence, index) => {
    const found = [...sentence.matchAll(DC)];
    const following = sentences.slice(index + 1, index + 3);
    const nextDc = following.findIndex((other) => other.search(DC) >= 0);
    const next = nextDc < 0 ? following : following.slice(0, nextDc);
    return found.map(({ 0: whole, 1: dc, 2: passive, index: at }, nth) => {
      const before = sentence.slice(Math.max(0, at - 40), passive ? at + whole.length : at);
      const after = sentence.slice(at + whole.length, found[nth + 1]?.index);
      const wording = { before: passive ? whole : before, after, next };
      return { sentence, check: checkOf(Number(dc ?? passive), wording, place, rules) };
    });
  });
}
