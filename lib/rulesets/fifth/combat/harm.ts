import { defeat, loseHp } from '@/lib/engine/actor/health';
import type { Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { announce, tell } from '@/lib/engine/play';
import type { Harm } from '@/lib/engine/rule-set';
import { listOf } from '@/lib/engine/words';
import { DAMAGE_TYPES } from '../creature';
import { damageTaken, defenceAgainst } from '../damage';
import { defencesOf } from '../stats';
import type { FifthPlay } from '../types';
import { testConcentration } from './concentration';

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

function afterDefences(
  play: FifthPlay,
  target: Actor,
  harm: Harm,
): { total: number; steps: string[] } {
  const defences = defencesOf(play.statsOf(target));
  const steps: string[] = [];
  let total = 0;
  for (const { amount, type, halved } of byType(harm.parts)) {
    const known = DAMAGE_TYPES.find((name) => name === type) ?? null;
    const protection = defenceAgainst(defences, known, harm.magical);
    const taken = damageTaken({ amount, saved: halved, ...protection });
    total += taken.amount;
    if (taken.steps.length > 0)
      steps.push(`${amount} ${type ?? 'damage'}, ${taken.steps.join(', ')}`);
  }
  return { total, steps };
}

function dropToZero(play: FifthPlay, target: Actor, wasDown: boolean, overflow: number): void {
  if (!target.hero) {
    if (target.combatant?.standing !== 'defeated') defeat(play, target);
  } else if (target.hero.fallen) {
    return;
  } else if (overflow >= target.maxHp) {
    tell(play, say`${overflow} damage past 0 HP reaches the maximum of ${target.maxHp}`);
    defeat(play, target);
  } else if (!wasDown) {
    tell(play, say`${target} is dying`);
    announce(play, say`${target} is down!`);
  }
}

export function harm(play: FifthPlay, target: Actor, blow: Harm): void {
  const { total, steps } = afterDefences(play, target, blow);
  const wasDown = target.vitals.hp === 0;
  const { overflow, working } = loseHp(target, total);
  const types = listOf([...new Set(blow.parts.flatMap(({ type }) => type ?? []))]);
  tell(play, say`${target} takes ${total} ${types || 'damage'}`, {
    working: [...blow.working, ...steps, working],
  });
  if (total > 0 && target.vitals.hp === 0) dropToZero(play, target, wasDown, overflow);
  testConcentration(play, target, total);
}
