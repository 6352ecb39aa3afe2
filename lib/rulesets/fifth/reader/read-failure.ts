import type { DamagePart, Save } from '../creature';
import { endsClause, plainParts, readSum } from './read-damage';
import { readEffect, type Cause } from './effects/read-effect';
import { readWhatBefalls } from './effects/read-what-befalls';
import { isAboutABadFailure } from './effects/read-ending';
import { readLastingHarm } from './effects/read-lasting-harm';
import { THE_TARGET } from './subjects';
import { sentencesOf, splitFirst } from './tidy';

const A_FAILURE = '(?:on a (?:failed saving throw|failure|fail)|if (?:it|they) fails?)';
const OR_ELSE = new RegExp(String.raw`^,? or (?:else )?(?:${THE_TARGET} )?`, 'i');
const TAKING = new RegExp(
  String.raw`^,? ((?:taking|becoming|being|falling) [^.]+?) ${A_FAILURE}(?=$|[.,;]| or | and | \()`,
  'i',
);
const ON_A_FAILURE = new RegExp(
  String.raw`^(?:${A_FAILURE}[,:]? (?:[^,]{1,60}? enters [^,]+, and )?(?:${THE_TARGET}|an? \w+)|(?:otherwise, )?(?:${THE_TARGET}|those|any(?:one| creature)) (?:that|who) fails?(?: the saving throw)?) `,
  'i',
);
const TAKES = /(?:^|,? and )(?:take|takes|taking|suffers?) (?=\d)/i;
/** What follows in the same sentence about those who succeed. */
const OTHERWISE =
  /(?:[,;]? (?:or|and|but)|[,;]) (?:only |takes? |taking )*half\b(?! (?:its|their|speed|cover))[^.]*| \(half\b[^.)]*\)/i;
const SAID_AGAIN = new RegExp(` ${A_FAILURE}$`, 'i');
const HALF =
  /\b(?:takes?|taking|or|only|for) (?:only )?half\b(?! (?:its|their|speed|cover))|\bhalf damage\b|\bdamage is halved\b/i;
const A_SUCCESS = /\bsucce|\botherwise\b|^the rest\b|\b(?:that|who) (?:saves?|pass)/i;
const THEN_IMMUNE = /\bimmune to\b.*\b(?:24 hours|1 day)\b/i;

type Outcome = Pick<Save, 'half' | 'damage' | 'effect' | 'thenImmune'>;

/** What hangs on a save, from all the text after the words that call for it. */
export function readOutcome(text: string, cause: Cause): Outcome {
  const failure = failureIn(text);
  const { damage, rest } = withoutDamage(failure ?? '');
  const effect = failure === undefined ? undefined : effectIn(rest, cause);
  const thenImmune = sentencesOf(text).some(
    (each) => THEN_IMMUNE.test(each) && /succe/i.test(each),
  );
  return {
    half: damage !== undefined && sentencesOf(text).some(halvesOnSuccess),
    ...(damage && { damage }),
    ...(effect && { effect }),
    ...(thenImmune && { thenImmune }),
  };
}

function halvesOnSuccess(sentence: string, place: number): boolean {
  const isOfTheFailure = place === 0 || ON_A_FAILURE.test(sentence);
  const saysHalf = OTHERWISE.test(sentence) || /^half\b/i.test(sentence) || HALF.test(sentence);
  return (isOfTheFailure && OTHERWISE.test(sentence)) || (saysHalf && A_SUCCESS.test(sentence));
}

/** The text from the verb that says what a failure brings: "take 7 (2d6) cold damage and ...". */
function failureIn(text: string): string | undefined {
  if (OR_ELSE.test(text)) return text.replace(OR_ELSE, '');
  if (TAKING.test(text)) return text.replace(TAKING, '$1');
  const sentences = sentencesOf(text);
  const place = sentences.findIndex((sentence) => ON_A_FAILURE.test(sentence));
  // A failure that comes after a second save is that one's.
  if (place < 0 || /\brepeat/i.test(sentences.slice(0, place).join(' '))) return undefined;
  const worse = sentences.slice(0, place).filter(isAboutABadFailure);
  return [...sentences.slice(place), ...worse].join(' ').replace(ON_A_FAILURE, '');
}

function withoutDamage(failure: string): { damage?: DamagePart[]; rest: string } {
  const [whole, later] = splitFirst(failure);
  const clause = whole.replace(OTHERWISE, '').replace(SAID_AGAIN, '');
  const asText = (words: string): string => [`${words}.`, ...later].join(' ');
  const takes = TAKES.exec(clause);
  if (!takes) return { rest: asText(clause) };

  const before = clause.slice(0, takes.index);
  const { parts, rest } = readSum(clause.slice(takes.index + takes[0].length));
  const isSure =
    parts.length > 0 &&
    parts.every((part) => !part.orType) &&
    endsClause(rest) &&
    !/\b(?:if|unless|when|each|every)\b/i.test(before);
  if (!isSure) return { rest: asText(clause) };
  return { damage: plainParts(parts), rest: asText((before + rest).replace(/^,? and /, '')) };
}

function effectIn(text: string, cause: Cause): Save['effect'] {
  // Where damage was all that the sentence held, the next may add "it is also grappled".
  if (text.startsWith('.')) return readWhatBefalls(text.slice(2), cause);
  return readWhatBefalls(text, cause) ?? readEffect(text, cause) ?? readLastingHarm(text);
}
