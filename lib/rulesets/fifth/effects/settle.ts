import { addCondition, countdownFor, removeCondition } from '@/lib/engine/actor/conditions';
import { everyoneWith, findActor, hasCondition, isOut, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { sendAway } from '@/lib/engine/fight/leave-fight';
import { announce, tell, type Play } from '@/lib/engine/play';
import { activeFight } from '@/lib/engine/state/table-state';
import type { Condition } from '@/lib/engine/state/vitals';
import { deedIdOf } from '../combat/tasks';
import { CONCENTRATING, EXHAUSTION, isIncapacitated } from '../conditions';
import { hasLooseEnds, memoryOf, remember } from '../memory';
import { concentrationOf, notesOn } from './borne';
import { endConcentration, isConcentratingOn, releaseEffects } from './concentration';
import { EXHAUSTED, markExhaustion } from './exhaustion';

export function conditionGained(
  play: Play,
  target: Actor,
  name: string,
  replaced?: Condition,
): void {
  if (name === EXHAUSTION) {
    const before = replaced ? (notesOn(replaced).level ?? 1) : 0;
    markExhaustion(play, target, Math.min(before + 1, EXHAUSTED.dead));
  }
  if (isIncapacitated(target)) endConcentration(play, target);
}

function hasNothingToHold(play: Play, held: Condition): boolean {
  const { key, endsWithLast } = notesOn(held);
  if (!endsWithLast || play.state.now.prompts.some(({ task }) => deedIdOf(task) === key))
    return false;
  // Its victim may be waiting in a paused fight.
  const everyone = [undefined, ...play.state.fights].flatMap((fight) => everyoneWith(play, fight));
  return !everyone.some(
    (actor) =>
      !isOut(actor) && actor.vitals.conditions.some((each) => notesOn(each).sustainedBy === key),
  );
}

function isLetGo(play: Play, { name, sourceId }: Condition): boolean {
  if (name !== 'Grappled' || sourceId === undefined) return false;
  const grappler = findActor(play, sourceId);
  return !grappler || isOut(grappler) || isIncapacitated(grappler);
}

/** What was cast before the fight began starts to run out with its first turn. */
function startCounting(play: Play, condition: Condition): void {
  const { rounds, ...others } = notesOn(condition);
  if (rounds === undefined || !activeFight(play.state)?.turn) return;
  condition.countdown = countdownFor(play, { kind: 'rounds', rounds });
  condition.rules = others;
  delete condition.minutesLeft;
}

/** Outside a fight they simply get up. */
function comeRound(play: Play, actor: Actor): void {
  const { wasDown = false } = memoryOf(actor);
  const isDown = actor.vitals.hp === 0;
  if (!actor.hero || wasDown === isDown) return;
  remember(actor, { wasDown: isDown || undefined });
  if (isDown || !actor.combatant || hasCondition(actor, 'Prone')) return;
  addCondition(play, actor, { name: 'Prone', sourceId: actor.id, isQuiet: true });
}

function turnHostile(play: Play, actor: Actor): void {
  if (!actor.combatant) return;
  actor.combatant.side = actor.combatant.side === 'party' ? 'foes' : 'party';
  remember(actor, { bound: undefined });
  tell(play, say`${actor} breaks free, and turns hostile`);
  announce(play, say`${actor} breaks free!`);
}

/** Returns whether anybody left, which may have passed the turn. */
function releaseSummoned(play: Play, everyone: Actor[]): boolean {
  const fight = activeFight(play.state);
  const leaving: string[] = [];
  for (const actor of everyone) {
    const { bound } = memoryOf(actor);
    if (!bound || isConcentratingOn(play, bound.toId, bound.key)) continue;
    if (bound.turnsHostile && !isOut(actor)) turnHostile(play, actor);
    else leaving.push(actor.id);
  }
  if (fight && leaving.length > 0) sendAway(play, fight, leaving, 'vanishes');
  return leaving.length > 0;
}

export function settle(play: Play): void {
  // A shape that has worn out takes its spell with it, which may leave a caster nothing to hold.
  releaseEffects(play);
  const everyone = everyoneWith(play, activeFight(play.state), hasLooseEnds);
  for (const actor of everyone) {
    const held = concentrationOf(actor);
    if (held && (actor.vitals.hp === 0 || hasNothingToHold(play, held))) {
      removeCondition(play, actor, CONCENTRATING);
    }
    for (const condition of actor.vitals.conditions) {
      startCounting(play, condition);
      if (isLetGo(play, condition)) removeCondition(play, actor, condition.name);
    }
    comeRound(play, actor);
    const isDying = actor.vitals.hp === 0 && !actor.hero?.fallen;
    if (memoryOf(actor).dying && !isDying) remember(actor, { dying: undefined });
    if (memoryOf(actor).staysDown && actor.vitals.hp > 0) remember(actor, { staysDown: undefined });
  }
  releaseEffects(play);
  if (releaseSummoned(play, everyone)) settle(play);
}
