import { ROUNDS_IN_A_MINUTE, type Lasts } from '../../effect';
import { COUNT, countOf } from '../numbers';

const MINUTES: Record<string, number> = { minute: 1, hour: 60, day: 1440 };

const SPAN = new RegExp(String.raw`^for (?:up to )?(${COUNT}) (round|minute|hour|day)s?\b`, 'i');
const NEXT_TURN = /^until the (start|beginning|end) of (its|their|[^,.]{1,40}?'s?) next turn\b/i;
const THE_BEARER = /^(?:its|their|(?:the|that) (?:target|creature|victim)'s)$/i;
/** A lair acts on the same count in each round. */
const NEXT_LAIR_TURN = /^until initiative count 20 (?:on|of) the (?:next|following) round\b/i;

/** The duration at the very start of the words, if it is one that the tracker can count. */
export function readDuration(words: string): Lasts | undefined {
  if (NEXT_LAIR_TURN.test(words)) return { rounds: 1 };
  const [, edge, whose = ''] = NEXT_TURN.exec(words) ?? [];
  if (edge) {
    const until = /end/i.test(edge) ? 'end' : 'start';
    return { until, of: THE_BEARER.test(whose) ? 'bearer' : 'source' };
  }
  const [, count, unit = ''] = SPAN.exec(words) ?? [];
  if (!count) return undefined;
  const each = MINUTES[unit.toLowerCase()];
  if (!each) return { rounds: countOf(count) };
  const minutes = countOf(count) * each;
  return minutes === 1 ? { rounds: ROUNDS_IN_A_MINUTE } : { minutes };
}
