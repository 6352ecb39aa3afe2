import type { Actor } from '../actors';
import { say } from '../events';
import { absorb } from '../hit-points';
import { announce, tell, type Play } from '../play';

/** Takes HP, temporary ones first. What 0 HP means is for the rule set to say. */
export function loseHp({ vitals }: Actor, amount: number): { overflow: number; working: string } {
  const { hp, tempHp, overflow } = absorb(vitals, amount);
  const temporary = tempHp === vitals.tempHp ? '' : `${vitals.tempHp} → ${tempHp} temporary, `;
  const working = `${temporary}${vitals.hp} → ${hp} HP`;
  vitals.hp = hp;
  vitals.tempHp = tempHp;
  return { overflow, working };
}

/** A creature is defeated, and a hero falls for good. */
export function defeat(play: Play, actor: Actor): void {
  if (actor.hero) actor.hero.fallen = true;
  else if (actor.combatant) actor.combatant.standing = 'defeated';
  tell(play, actor.hero ? say`${actor} has fallen` : say`${actor} is defeated`);
  announce(play, say`${actor} falls.`);
}

/** A defeated creature that has HP again is the same foe, back on its feet. */
export function reviveIfHealed(play: Play, actor: Actor): void {
  if (actor.combatant?.standing !== 'defeated' || actor.vitals.hp === 0) return;
  actor.combatant.standing = 'fighting';
  tell(play, say`${actor} is back in the fight`);
}

export function heal(play: Play, actor: Actor, amount: number, working: string[] = []): void {
  const { vitals } = actor;
  if (actor.hero?.fallen) {
    tell(play, say`${actor} has fallen, and is past healing`);
    return;
  }
  const hindrance = play.rules.stopsHealing?.(actor);
  if (hindrance) return tell(play, say`${actor} regains no HP, because of ${hindrance}`);
  const before = vitals.hp;
  vitals.hp = Math.max(before, Math.min(actor.maxHp, before + amount));
  tell(play, say`${actor} regains ${vitals.hp - before} HP`, {
    working: [...working, `${before} → ${vitals.hp} HP`],
  });
  announce(play, say`${actor} is healed.`);
  reviveIfHealed(play, actor);
}

/** Temporary HP do not stack: the larger amount stands. */
export function giveTempHp(play: Play, actor: Actor, amount: number, working: string[]): void {
  const before = actor.vitals.tempHp;
  actor.vitals.tempHp = Math.max(before, amount);
  const kept = before > 0 ? [`had ${before}, and they do not stack`] : [];
  tell(play, say`${actor} has ${actor.vitals.tempHp} temporary HP`, {
    working: [...working, ...kept],
  });
}
