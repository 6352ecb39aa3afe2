import { addCondition, countdownFor } from '@/lib/engine/actor/conditions';
import type { Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell, type Play } from '@/lib/engine/play';
import { activeFight } from '@/lib/engine/state/table-state';
import type { Countdown } from '@/lib/engine/state/vitals';
import { CONDITIONS } from '../conditions';
import { ROUNDS_IN_A_MINUTE, type Effect, type Lasts } from '../effect';
import { statsOf } from '../stats';
import { effectsOn, type Notes } from './borne';

/** Stands as the source of what nobody in the fight has done, such as a falling roof. */
export const NOBODY = '';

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

interface Timing {
  countdown: Countdown | null;
  minutesLeft?: number;
  notes: Notes;
}

export function timingOf(
  play: Play,
  lasts: Lasts | undefined,
  source: Pick<Actor, 'id'>,
  bearer: Actor,
): Timing {
  if (!lasts) return { countdown: null, notes: {} };
  if ('minutes' in lasts) return { countdown: null, minutesLeft: lasts.minutes, notes: {} };
  const rounds = 'rounds' in lasts ? lasts.rounds : 1;
  if (!activeFight(play.state)?.turn) {
    const minutesLeft = Math.ceil(rounds / ROUNDS_IN_A_MINUTE);
    return { countdown: null, minutesLeft, notes: { rounds } };
  }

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
    note: effect.note,
    countdown: timing.countdown,
    minutesLeft: timing.minutesLeft,
    sourceId: source.id === NOBODY ? undefined : source.id,
    harmful: effect.harmful,
    implies: effect.implies?.filter((name) => !isImmune(target, name)),
    rules: { effect, ...timing.notes, ...notes },
  });
  return true;
}
