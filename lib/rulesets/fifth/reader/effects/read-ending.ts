import type { DamagePart, Save } from '../../creature';
import type { Effect } from '../../effect';
import { plainParts, readSum } from '../read-damage';
import { readDuration } from './read-duration';
import { conditionsIn } from './read-states';

const REPEATS = String.raw`(?<!n't |not )\b(?:repeats?|repeating|retry|reroll) (?:the|this|that|its) saving throw`;
const EACH_TURN = String.raw`(?:at the (start|end) of|on) (?:each of (?:its|their) turns|(?:its|their) next turn|each turn|(?:its|their) turns?)`;
const REPEATS_EACH_TURN = new RegExp(`${REPEATS} ${EACH_TURN}|^${EACH_TURN}, [^,]*${REPEATS}`, 'i');
const TAKES_SEVERAL = /\b(?:two|three|[23]) (?:successes|successful|times)\b/i;
const SAVE_ENDS = /\(saving throw ends\)/i;
const REPEATS_ON_DAMAGE = new RegExp(
  String.raw`^(?:whenever|each time|if) [^,]+ (?:takes (?:any )?damage|suffers any harm[^,]*), [^,]*${REPEATS}`,
  'i',
);
const ENDS_ON_DAMAGE =
  /\b(?:effect ends(?: for a creature)? if|until) [^,.]*\btakes (?:any )?damage\b/i;
const WAKES_ON_DAMAGE = /\bwakes(?: up)? if it takes (?:any )?damage\b/i;
const LASTS = /^(?:otherwise, )?(?:the|this|these) (?:effects?|\w+) lasts? (?:for )?(.+)/i;

const WORSE = /^if [^,]*\b(?:fails\b[^,]* by (\d+) or more|result is (\d+) or lower), (.+)/i;
const WITH_DISADVANTAGE = /\bturns, with disadvantage (if [^,.]{1,60})/i;
const TURNS_TO_STONE = /\bon a failure, [^,.]+ is petrified\b|\bpetrified on a failure\b/i;
const BREAKS_FREE =
  /\b(?:make|making|succeeding on) an? (DC \d{1,2}) Strength(?: \(Athletics\))? check\b/i;

export type Ending = Pick<Effect, 'lasts' | 'eachTurn' | 'saveOnDamage' | 'endsOn'> & {
  notes: string[];
};

/** How an effect ends, or worsens, from the sentence that inflicts it and those that follow. */
export function readEnding(
  name: string,
  sentences: string[],
  save: Pick<Save, 'ability' | 'dc'> | undefined,
): Ending {
  // What is said of a badly failed save does not hold for the others.
  const usual = sentences.filter((sentence) => !isAboutABadFailure(sentence));
  const found = (pattern: RegExp): RegExpExecArray | undefined =>
    usual.map((sentence) => pattern.exec(sentence)).find((match) => match !== null);

  const span = found(LASTS)?.[1];
  const lasts = span && (readDuration(`for ${span}`) ?? readDuration(span));
  const repeats = found(TAKES_SEVERAL) ? undefined : (found(REPEATS_EACH_TURN) ?? found(SAVE_ENDS));
  const damage = damageOnFailure(repeats?.input ?? '');
  const at = /start/i.test(repeats?.[1] ?? repeats?.[2] ?? '') ? 'start' : 'end';
  const endsOnDamage = found(ENDS_ON_DAMAGE) ?? (name === 'Unconscious' && found(WAKES_ON_DAMAGE));

  const escape = /^(?:Restrained|Engulfed)$/.test(name) && found(BREAKS_FREE)?.[1];
  const hindered = found(WITH_DISADVANTAGE)?.[1];
  return {
    ...(lasts && { lasts }),
    ...(save && repeats && { eachTurn: { at, save, ...(damage && { damage }), ends: true } }),
    ...(save && found(REPEATS_ON_DAMAGE) && { saveOnDamage: save }),
    ...(endsOnDamage && { endsOn: ['damage'] }),
    notes: [
      escape && `escape ${escape} Strength`,
      hindered && `saves with disadvantage ${hindered}`,
      repeats && found(TURNS_TO_STONE) && 'petrified if the next save fails',
      ...sentences.map(worseNote),
    ].filter((note) => typeof note === 'string'),
  };
}

function damageOnFailure(sentence: string): DamagePart[] | undefined {
  const { parts, rest } = readSum(/ turns?, taking (.+)/i.exec(sentence)?.[1] ?? '');
  return parts.length > 0 && /^ on a fail/i.test(rest) ? plainParts(parts) : undefined;
}

export function isAboutABadFailure(sentence: string): boolean {
  return WORSE.test(sentence);
}

function worseNote(sentence: string): string | undefined {
  const [, margin, total, outcome] = WORSE.exec(sentence) ?? [];
  if (!outcome) return undefined;
  const what = conditionsIn(outcome).findLast((name) => name !== 'poisoned') ?? 'worse';
  return `${what} ${margin ? `if it failed by ${margin} or more` : `on a save of ${total} or less`}`;
}
