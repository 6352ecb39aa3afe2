import { defeat, heal, loseHp } from '@/lib/engine/actor/health';
import { dropShape } from '@/lib/engine/actor/shapes';
import type { Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { announce, tell } from '@/lib/engine/play';
import type { Harm } from '@/lib/engine/rule-set';
import { listOf } from '@/lib/engine/words';
import { DAMAGE_TYPES } from '../creature';
import { damageTaken, defenceAgainst } from '../damage';
import { defencesNow } from '../effects/modifiers';
import { guardedBy, titleOf } from '../guards/guarding';
import { entriesWatching } from '../guards/reminders';
import { remember } from '../memory';
import { traitsOf } from '../stats';
import type { FifthPlay } from '../types';
import { afterDamage } from './after-damage';
import { addDeathSaves } from './dying';
import { fell, type Felling } from './fortitude';
import type { Mark } from './tasks';

/** Halving rounds down once for each type, so two parts of one type are added first. */
function byType(parts: Harm['parts']): Harm['parts'] {
  const merged: Harm['parts'] = [];
  for (const part of parts) {
    const same = merged.find(({ type, halved }) => type === part.type && halved === part.halved);
    if (same) same.amount += part.amount;
    else merged.push({ ...part });
  }
  return merged;
}

interface Taken {
  total: number;
  steps: string[];
  /** The types that got through. */
  types: string[];
  /** What heals the target instead. */
  absorbed: number;
}

export function afterDefences(target: Actor, harm: Harm): Taken {
  const defences = defencesNow(target);
  const all: Taken = { total: 0, steps: [], types: [], absorbed: 0 };
  for (const { amount, type, halved } of byType(harm.parts)) {
    const known = DAMAGE_TYPES.find((name) => name === type) ?? null;
    const absorption = guardedBy(target, ({ absorbs }) => absorbs === known);
    if (absorption) {
      const dealt = halved ? Math.floor(amount / 2) : amount;
      all.absorbed += dealt;
      all.steps.push(
        `${amount} ${type}, ${halved ? `halved by the save: ${dealt}, ` : ''}${absorption}: 0`,
      );
      continue;
    }
    const protection = defenceAgainst(defences, known, harm.magical);
    const taken = damageTaken({ amount, saved: halved, ...protection });
    all.total += taken.amount;
    if (taken.amount > 0 && known) all.types.push(known);
    if (taken.steps.length > 0)
      all.steps.push(`${amount} ${type ?? 'damage'}, ${taken.steps.join(', ')}`);
  }
  return all;
}

/** `failures` is what the blow costs a hero who was down already, and 0 for one who was not. */
function dropToZero(
  play: FifthPlay,
  target: Actor,
  overflow: number,
  failures: number,
  felling: Felling,
): void {
  if (target.shape) {
    const own = dropShape(play, target);
    if (overflow === 0) return;
    const carried = loseHp(own, overflow);
    tell(play, say`${overflow} carries over to ${own}`, { working: [carried.working] });
    // Their own body takes only what carries over.
    if (own.vitals.hp === 0)
      dropToZero(play, own, carried.overflow, 0, { ...felling, damage: overflow });
  } else if (!target.hero) {
    fell(play, target, felling);
  } else if (target.hero.fallen) {
    return;
  } else if (overflow >= target.maxHp) {
    tell(play, say`${overflow} damage past 0 HP reaches the maximum of ${target.maxHp}`);
    defeat(play, target);
  } else if (failures > 0) {
    addDeathSaves(play, target, 0, failures);
  } else {
    tell(play, say`${target} is dying`);
    announce(play, say`${target} is down!`);
  }
}

function stopRegeneration(target: Actor, types: readonly string[]): void {
  const stoppers = traitsOf(target).flatMap(({ regeneration }) => regeneration?.stoppedBy ?? []);
  const scorchedBy = stoppers.find((type) => types.includes(type));
  if (scorchedBy) remember(target, { scorchedBy });
}

/** Damage that is typed in is never aimed, so the log is the only place to say that a pudding splits. */
function remindOfTraits(play: FifthPlay, target: Actor, { parts }: Harm): void {
  const dealt = parts.filter(({ amount }) => amount > 0);
  if (dealt.length === 0) return;
  const types = DAMAGE_TYPES.filter((name) => dealt.some(({ type }) => type === name));
  for (const entry of entriesWatching(target, ['damage', ...types])) {
    tell(play, say`Remember ${target}'s ${titleOf(entry)}`, { working: [entry.text] });
  }
}

interface InDeed {
  /** Under which the saves that the damage calls for are kept. */
  mark?: Mark;
  /** A reaction halves what the defences let through. */
  isHalved?: boolean;
}

/** Returns the damage taken. */
export function harm(
  play: FifthPlay,
  target: Actor,
  blow: Harm,
  { mark, isHalved }: InDeed = {},
): number {
  const taken = afterDefences(target, blow);
  const total = isHalved ? Math.floor(taken.total / 2) : taken.total;
  const steps = isHalved ? [...taken.steps, `halved by a reaction: ${total}`] : taken.steps;
  const failures = blow.critical ? 2 : 1;
  const wasDown = target.vitals.hp === 0;
  const { overflow, working } = loseHp(target, total);
  const types = listOf([...new Set(blow.parts.flatMap(({ type }) => type ?? []))]);
  tell(play, say`${target} takes ${total} ${types || 'damage'}`, {
    working: [...blow.working, ...steps, working],
  });
  if (target.vitals.hp > 0) {
    if (taken.absorbed > 0) heal(play, target, taken.absorbed);
    remindOfTraits(play, target, blow);
  }
  if (total === 0) return 0;

  stopRegeneration(target, taken.types);
  if (target.vitals.hp === 0) {
    const felling = { damage: total, types: taken.types, critical: blow.critical ?? false, mark };
    dropToZero(play, target, overflow, wasDown ? failures : 0, felling);
  }
  afterDamage(play, target.id, total, mark);
  return total;
}
