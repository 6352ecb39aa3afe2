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

export type Consequence = Pick<Check, 'damage' | 'condition' | 'ends' | 'failure'>;

const DC =
  /\bDC(?: of|:)? ?([1-9]\d?)\b|\bpassive [\p{L}() ]{1,30}?(?:score )?(?:of )?([1-9]\d?)\b/giu;
const SAVE = /\bsav(?:e|ing throw)\b/i;
const ROLL_ENDS = /\b(?:check|save|saving throw)\b/i;
const DAMAGE = /(\d{0,3}d\d{1,3}(?: ?[+-] ?\d{1,3})?|\b\d{1,3})\)? (?:([a-z]+) )?damage/i;
const LASTS = /\b(?:for (?:\d+|an?|one) (?:round|turn|minute|hour|day)s?|until [^.,;]{1,120})/i;
const ON_FAILURE = /^(?:on a fail(?:ure|ed \w+)|if (?:it|they|the \w+) fails?|failure)[,:]? /i;
const ON_SUCCESS = /^(?:on a success(?:ful \w+)?|if (?:it|they|the \w+) succeeds?|success)[,:]? /i;
/** An outcome that is told in the check's own sentence. */
const OUTCOME_STARTS = /[,;] (?:and |but )?(?=on a (?:success|fail)\w*(?: save| check)?[,:]? \w)/i;
const CLAUSE_ENDS = /[,;]| or /;
/** The "or" that leads to the next DC, with the few words that name its roll. */
const OR_NEXT_ROLL =
  /,? or (?:(?:make|succeed on|with|by) )?(?:an? )?(?:successful )?([\p{L}() ]{0,40})$/u;
const THEN_NEXT_ROLL = /,? (?:and then|and|then) (?:make )?an? $/;

interface Wording {
  before: string;
  /** Up to the next DC. */
  after: string;
  /** The two sentences that follow. */
  next: string[];
  /** What is said after another roll that will do as well. */
  shared?: string;
}

function outcome(next: string[], opening: RegExp): string {
  return next.find((sentence) => opening.test(sentence))?.replace(opening, '') ?? '';
}

function line(words: string): string {
  return clipped(capitalised(withoutStop(words)), LONGEST_LINE);
}

export function consequenceOf(words: string, rules: Rulebook): Consequence {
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

function isSkill(words: string, rules: Rulebook): boolean {
  const first = /^\p{L}+(?: of Hand| Handling)?/u.exec(words)?.[0] ?? '';
  return rollNamedIn(first, rules) !== undefined;
}

/** The words that name a roll, and those that follow it. */
function splitRoll({ before, after }: Wording, rules: Rulebook): { near: string; rest: string } {
  const ending = ROLL_ENDS.exec(after.slice(0, 70));
  const cut = ending ? ending.index + ending[0].length : 0;
  const own = after.slice(0, 25).split(CLAUSE_ENDS)[0];
  const lead = before
    .slice(-40)
    .split(/\bDC ?\d+|;| or /)
    .at(-1);
  // "A DC 13 Wisdom save", or else "a Wisdom save (DC 13)".
  const near = ending ? after.slice(0, cut) : `${lead} ${own}`;
  const rest = after
    .slice(cut)
    // "Athletics or Acrobatics" is a choice of skills, and no failure.
    .replace(/ or (?:an? )?([^,;.]+?)(?=[,;.]| or | to |$)/, (whole, words: string) =>
      isSkill(words, rules) ? '' : whole,
    );
  return { near, rest };
}

function checkOf(dc: number, wording: Wording, place: string, rules: Rulebook): ReadCheck['check'] {
  const { before, shared } = wording;
  const { near, rest: own } = splitRoll(wording, rules);
  const [told = '', ...outcomes] = (shared ?? own).split(OUTCOME_STARTS);
  const rest = told.replace(/^[),]/, '');
  const next = [...outcomes, ...wording.next];
  const written = rollNamedIn(near.split(' or ')[0] ?? '', rules) ?? rollNamedIn(near, rules) ?? '';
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

/** In "a DC 14 check or a DC 12 check finds it", the ending is said of both. */
function withChoices(wordings: Wording[], rules: Rulebook): Wording[] {
  return wordings.reduceRight<Wording[]>((later, wording) => {
    const [other] = later;
    const found = other && OR_NEXT_ROLL.exec(wording.after);
    if (!found || (found[1] && !isSkill(found[1], rules))) return [wording, ...later];
    const own = { ...wording, after: wording.after.slice(0, found.index) };
    const [first, second] = [splitRoll(own, rules), splitRoll(other, rules)];
    // A save after a check is what failing it leads to.
    const isChoice = SAVE.test(first.near) === SAVE.test(second.near);
    const shared =
      isChoice && !/\b(?:to|or) /.test(first.rest) ? (other.shared ?? second.rest) : undefined;
    return [{ ...own, shared }, ...later];
  }, []);
}

function byChance(sentence: string, place: string, rules: Rulebook): ReadCheck[] {
  const found = chancesIn(sentence);
  if (!found) return [];
  const consequence = consequenceOf(found.failure, rules);
  const what = found.rolls.attempt || found.rolls.springs ? 'chance' : 'save';
  const check = checkSchema.omit({ id: true }).parse({
    kind: 'check',
    name: clipped(capitalised(place ? `${place}: ${what}` : what), LONGEST_NAME),
    ...found.rolls,
    ...consequence,
    halfOnSuccess: consequence.damage !== '' && /\bhalf\b/i.test(sentence),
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
    const wordings = found.map(({ 0: whole, 2: passive, index: at }, nth) => {
      const before = sentence.slice(Math.max(0, at - 40), passive ? at + whole.length : at);
      const after = sentence
        .slice(at + whole.length, found[nth + 1]?.index)
        .replace(THEN_NEXT_ROLL, '');
      return { before: passive ? whole : before, after, next };
    });
    return withChoices(wordings, rules).map((wording, nth) => {
      const [, dc, passive] = found[nth] ?? [];
      return { sentence, check: checkOf(Number(dc ?? passive), wording, place, rules) };
    });
  });
}
