import type { Effect } from '../../effect';
import { ABILITY, abilityNamed } from '../abilities';
import { endsClause, plainParts, readSum } from '../read-damage';
import { isCondition, readStates } from './read-states';
import { THE_TARGET } from '../subjects';

/** Openings of a sentence on what holds while the effect does. */
const MEANWHILE =
  /^(?:until th\w+ (?:grapple|poison|curse|effect|condition) ends|until [^,]+ (?:douse|extinguish)[^,]*|until the disease is cured|while (?:it is |so )?\w+ed(?: in this way| this way| by [^,]+)?|in addition), /i;
const OF_THE_BEARER = new RegExp(`^(?:at the (?:start|end) of [^,]+, )?${THE_TARGET} `, 'i');
const OF_THE_AFFLICTED = /^(?:the|an?) \w+ed (?:target|creature) /i;
const OF_THE_HELD =
  /^at the (?:start|end) of [^,]+, (?:each|the|a) (?:target|creature) grappled by /i;

const IT_IS = new RegExp(String.raw`^(?:${THE_TARGET} )?(?=is |can't breathe)`, 'i');
const OF_SOMEONE_ELSE = new RegExp(`,? and (?!${THE_TARGET}\\b)the .*`, 'i');
const NO_HEALING = /\bcan't regain hit points(?! (?:unless|except|while|if)\b)/i;
const POOR_SAVES = new RegExp(
  String.raw`\bdisadvantage on (?:[^.]{0,60}? and )?(${ABILITY}) saving throws`,
  'i',
);
const POOR_ATTACKS =
  /\b(?:has|have) disadvantage on (?:all |its )?attack rolls(?! against| with| that| made)/i;

const EACH_TURN = String.raw`at the (start|end) of each of (its|their|[^,.]{1,40}?'s?) turns`;
const TIME_AFTER = new RegExp(`^ ${EACH_TURN}`, 'i');
const TIME_BEFORE = new RegExp(`${EACH_TURN}, [^,]+$`, 'i');
const THE_BEARER = /^(?:its|their|the (?:target|creature)'s)$/i;

/** What cannot be applied without a map, or a count of actions, in a few words for the GM. */
const HINDRANCES: [RegExp, string][] = [
  [/\bspeed (?:is )?halved\b/i, 'half speed'],
  [/\bspeed (?:is )?reduced to 0\b/i, 'speed 0'],
  [/\bcan't (?:use|take) reactions\b/i, 'no reactions'],
  [/\bcan't make more than one attack\b/i, 'one attack'],
  [/\beither an action or a bonus action\b/i, 'action or bonus action'],
  [/\bdisadvantage on Strength-based attack/i, 'disadvantage on Strength attacks'],
];

export type Meanwhile = Pick<Effect, 'stopsHealing' | 'saves' | 'attacks' | 'ongoing'> & {
  implies: string[];
  notes: string[];
};

/** What holds as long as an effect does, from the rest of its sentence and those that follow. */
export function readMeanwhile(rest: string, later: string[]): Meanwhile {
  const clauses = [rest, ...later.flatMap(clauseOnTheBearer)].map((each) =>
    each.replace(OF_SOMEONE_ELSE, ''),
  );
  const words = clauses.join(' ');
  const implies = clauses.flatMap(impliedBy);
  const ability = abilityNamed(POOR_SAVES.exec(words)?.[1]);
  const [ongoing] = clauses.flatMap((clause) => readOngoing(clause) ?? []);
  return {
    implies,
    notes: HINDRANCES.filter(([pattern]) => pattern.test(words)).map(([, note]) => note),
    ...(NO_HEALING.test(words) && { stopsHealing: true }),
    ...(ability && { saves: { [ability]: 'disadvantage' } }),
    ...(POOR_ATTACKS.test(words) && { attacks: 'disadvantage' }),
    ...(ongoing && { ongoing }),
  };
}

function clauseOnTheBearer(sentence: string): string[] {
  if (OF_THE_AFFLICTED.test(sentence) || OF_THE_HELD.test(sentence)) return [sentence];
  const clause = sentence.replace(MEANWHILE, '');
  return clause !== sentence && OF_THE_BEARER.test(clause) ? [clause] : [];
}

/** A condition with a span or an "if" of its own does not come and go with the effect. */
function impliedBy(clause: string): string[] {
  if (!IT_IS.test(clause)) return [];
  const { names, rest } = readStates(clause.replace(IT_IS, ''));
  return /^ (?:for|until|if) /i.test(rest) ? [] : names.filter(isCondition);
}

function readOngoing(clause: string): Effect['ongoing'] {
  const takes = /\btak(?:es?|ing) (?=\d)/i.exec(clause);
  if (!takes) return undefined;
  const before = clause.slice(0, takes.index);
  const { parts, rest } = readSum(clause.slice(takes.index + takes[0].length));
  const after = TIME_AFTER.exec(rest);
  const [, at, whose = ''] = after ?? TIME_BEFORE.exec(before) ?? [];
  const isPlain =
    !/\b(?:if|unless|saving throw)\b/i.test(before) &&
    (endsClause(rest.slice(after?.[0].length)) || / turns (?:until|for) /.test(rest));
  if (!at || parts.length === 0 || !isPlain) return undefined;
  return {
    at: /end/i.test(at) ? 'end' : 'start',
    of: THE_BEARER.test(whose) ? 'bearer' : 'source',
    damage: plainParts(parts),
  };
}
