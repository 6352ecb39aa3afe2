import { listOf, sameName } from '@/lib/engine/words';
import type { Save } from '../../creature';
import { LONGEST_NOTE, type Effect } from '../../effect';
import { COUNT } from '../numbers';
import { readDuration } from './read-duration';
import { readEnding } from './read-ending';
import { readMeanwhile } from './read-meanwhile';
import { conditionsIn, isCondition, readStates } from './read-states';
import { whenOf } from '../subjects';
import { splitFirst } from '../tidy';

const LONGEST_SPAN = 60;

const PROVISO = /^,? ((?:if|unless|provided) .+?)(?=, and |;|$)/i;
const HOW_LONG = new RegExp(
  String.raw`(?:^| )((?:for (?:\d|${COUNT} |up to )|until |while ).*?)(?=,? and (?:the|it) |[,;]| \(saving|$)`,
  'i',
);
const NEW_SUBJECT = /(?:;|,? and (?:the|it|its)) .*/i;
/** The end of a grapple is the end of the effect, so it needs no note. */
const WITH_THE_GRAPPLE = /^until th\w+ grapple ends/i;
const CLOSES = /^(?:$|[,;]| \(| (?:and|for|until|while|if|unless|provided) )/i;
const BY_CHANCE = /\bon an? (?:roll|critical|natural|\d)| when(?:ever)? | instead\b/i;
const ALSO_HELD = /, and the target is (\w+) until th\w+ grapple ends/i;

export interface Cause {
  /** The action's, which names an effect that is no condition. */
  title: string;
  /** The save that was failed, which may be repeated. */
  save?: Pick<Save, 'ability' | 'dc'>;
}

/** What words such as "be poisoned for 1 minute" leave, with the sentences that follow them. */
export function readEffect(text: string, cause: Cause): Effect | undefined {
  const [clause, later] = splitFirst(text);
  if (BY_CHANCE.test(clause)) return undefined;
  const states = readStates(clause);
  if (states.names.length > 0 && !CLOSES.test(states.rest)) return undefined;
  // Getting up is its own matter, so Prone never ends along with another condition.
  const [named, ...others] = states.names.filter(
    (name, _, all) => name !== 'Prone' || all.length === 1,
  );
  const name = named ?? cause.title;
  if (name === 'Prone') {
    const notes = [...states.notes, ...unapplied(clause, [name])];
    return withNotes({ name, ...provisoOf(states.rest) }, notes);
  }

  const meanwhile = readMeanwhile(states.rest, later);
  const { implies: implied, notes: hindrances, ...changes } = meanwhile;
  const { notes: endNotes, ...ending } = readEnding(name, [clause, ...later], cause.save);
  const span = HOW_LONG.exec(named ? states.rest.replace(NEW_SUBJECT, '') : states.rest)?.[1] ?? '';
  const lasts = readDuration(span) ?? ending.lasts;
  // With no condition to name, only something that runs out or is shaken off is worth a mark.
  if (!name || (!named && !lasts && !ending.eachTurn && !changes.ongoing)) return undefined;

  const held = readStates(ALSO_HELD.exec(states.rest)?.[1] ?? '').names;
  const implies = [...new Set([...others, ...held, ...implied])].filter(
    (each) => each !== name && each !== 'Prone' && isCondition(each),
  );
  const effect = {
    name,
    ...(implies.length > 0 && { implies }),
    ...(!isCondition(name) && { harmful: true }),
    ...provisoOf(states.rest),
    ...changes,
    ...ending,
    ...(lasts && { lasts }),
  };
  return withNotes(effect, [
    ...states.notes,
    ...unapplied(clause, [name, ...implies]),
    lasts || WITH_THE_GRAPPLE.test(span) || span.length > LONGEST_SPAN ? '' : span,
    ...hindrances,
    ...endNotes,
  ]);
}

/** Conditions that the clause inflicts as well, which end in some other way. */
function unapplied(clause: string, applied: string[]): string[] {
  const others = conditionsIn(clause.replace(/ (?:if|unless) .*/i, '')).filter(
    (other) => !applied.some((name) => sameName(name, other)),
  );
  return others.length > 0 ? [`apply ${listOf([...new Set(others)])} yourself`] : [];
}

function provisoOf(rest: string): { when?: string } {
  return whenOf(PROVISO.exec(rest)?.[1]);
}

function withNotes(effect: Effect, notes: string[]): Effect {
  const note = notes.filter(Boolean).join(', ').slice(0, LONGEST_NOTE);
  return note ? { ...effect, note } : effect;
}
