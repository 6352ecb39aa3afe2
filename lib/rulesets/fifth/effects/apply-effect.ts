import { addCondition, countdownFor } from '@/lib/engine/actor/conditions';
import type { Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell, type Play } from '@/lib/engine/play';
import { activeFight } from '@/lib/engine/state/table-state';
import type { Countdown } from '@/lib/engine/state/vitals';
import { counted } from '@/lib/engine/words';
import { CONDITIONS } from '../conditions';
import type { Effect, Lasts } from '../effect';
import { statsOf } from '../stats';
import { effectsOn, type Notes } from './borne';

export function isImmune(actor: Actor, condition: string): boolean {
  const stats = statsOf(actor);
  const immunities = stats.kind === 'creature' ? stats.block.conditionImmunities : [];
  const granted = effectsOn(actor).flatMap(({ effect }) => effect.immuneTo ?? []);
  return immunities.includes(condition.toLowerCase()) || granted.includes(condition);
}

/** The condition that an effect mainly is, if its target cannot have it. A spell's is its first. */
export function immunityTo({ name, implies = [] }: Effect, target: Actor): string | undefined {
  const main = CONDITIONS.some((known) => known.name === name) ? name : implies[0];
  return main !== undefined && isImmune(target, main) ? main : undefined;
}

export function spanInWords(minutes: number): string {
  if (minutes % 1440 === 0) return counted(minutes / 1440, 'day');
  return minutes % 60 === 0 ? counted(minutes / 60, 'hour') : counted(minutes, 'minute');
}

interface Timing {
  countdown: Countdown | null;
  notes: Notes;
  /** A span that nothing counts down. */
  words?: string;
}

export function timingOf(
  play: Play,
  lasts: Lasts | undefined,
  source: Pick<Actor, 'id'>,
  bearer: Actor,
): Timing {
  if (!lasts) return { countdown: null, notes: {} };
  if ('minutes' in lasts) {
    return {
      countdown: null,
      notes: { minutes: lasts.minutes },
      words: spanInWords(lasts.minutes),
    };
  }
  const rounds = 'rounds' in lasts ? lasts.rounds : 1;
  if (!activeFight(play.state)?.turn) return { countdown: null, notes: { rounds } };

  const whose = 'of' in lasts && lasts.of === 'source' ? source : bearer;
  const fight = activeFight(play.state);
  const isInFight = fight?.combatants.some(({ id }) => id === whose.id);
  const countdown =
    'until' in lasts && isInFight
      ? countdownFor(play, { kind: 'nextTurn', edge: lasts.until, whoseId: whose.id })
      : countdownFor(play, { kind: 'rounds', rounds });
  return { countdown, notes: {} };
}

/** Returns whether it took hold. Its source may have left the fight by now. */
export function applyEffect(
  play: Play,
  target: Actor,
  effect: Effect,
  source: Pick<Actor, 'id'>,
  notes: Notes = {},
): boolean {
  const immunity = immunityTo(effect, target);
  if (immunity) {
    tell(play, say`${target} is immune to being ${immunity.toLowerCase()}`);
    return false;
  }
  const timing = timingOf(play, effect.lasts, source, target);
  addCondition(play, target, {
    name: effect.name,
    note: [effect.note, timing.words].filter(Boolean).join(', '),
    countdown: timing.countdown,
    sourceId: source.id,
    harmful: effect.harmful,
    implies: effect.implies?.filter((name) => !isImmune(target, name)),
    rules: { effect, ...timing.notes, ...notes },
  });
  return true;
}
