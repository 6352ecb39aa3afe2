import { rollDice } from '@/lib/dice';
import { SPANS } from '@/lib/places/clock';
import { countdownFor } from '../actor/conditions';
import type { Play } from '../play';
import { activeFight } from '../state/table-state';
import type { Condition } from '../state/vitals';

const COUNT = String.raw`(?:[1-9]\d?)?d(?:4|6|8|10|12|20)|[1-9]\d{0,2}|an?|one`;
const SPAN = new RegExp(
  String.raw`^(?:(?:after|for|in) )?(${COUNT}) (round|turn|minute|hour|day)s?\b(?! (?:after|of|from))`,
  'i',
);

const MINUTES: Record<string, number> = { ...SPANS, minute: 1 };

/** Up to this, a fight counts it in rounds, since the clock stands still meanwhile. */
const SHORT_SECONDS = 600;

/** How long a check's condition lasts, where its end opens with a span: "after 1 hour". */
export function lastingOf(play: Play, ends: string): Partial<Condition> {
  const [, written, unit = ''] = SPAN.exec(ends.toLowerCase()) ?? [];
  if (!written) return {};
  const count = /\d/.test(written) ? rollDice(written, play.dice).total : 1;
  const { roundSeconds = 60 } = play.rules;
  const seconds = count * (unit === 'round' ? roundSeconds : MINUTES[unit]! * 60);
  const isInRounds = unit === 'round' || seconds <= SHORT_SECONDS;
  if (!isInRounds || !activeFight(play.state)?.turn)
    return { minutesLeft: Math.ceil(seconds / 60) };
  const rounds = Math.ceil(seconds / roundSeconds);
  return { countdown: countdownFor(play, { kind: 'rounds', rounds }) };
}
