import { defeat, heal } from '@/lib/engine/actor/health';
import { requireActor, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { announce, tell } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import type { DeathSaves } from '@/lib/engine/rule-set';
import { counted } from '@/lib/engine/words';
import { diceOn } from '../effects/modifiers';
import { memoryOf, remember } from '../memory';
import type { FifthPlay } from '../types';
import { EDGE_NOTATION, edgeOnSave, withWords } from './edge';
import type { TaskOf } from './tasks';

const DEATH_SAVE_DC = 10;
export const SAVES_TO_DECIDE = 3;
const UNTRIED: DeathSaves = { successes: 0, failures: 0, isStable: false };

/** Undefined for anyone but a living hero at 0 HP. */
export function deathSavesOf(actor: Actor): DeathSaves | undefined {
  if (!actor.hero || actor.hero.fallen || actor.vitals.hp > 0) return undefined;
  return memoryOf(actor).dying ?? UNTRIED;
}

export function isDying(actor: Actor): boolean {
  return deathSavesOf(actor)?.isStable === false;
}

export function stabilise(play: FifthPlay, actor: Actor): void {
  remember(actor, { dying: { ...UNTRIED, isStable: true } });
  tell(play, say`${actor} is stable`);
  announce(play, say`${actor} is stable.`);
}

export function setDeathSaves(
  play: FifthPlay,
  actor: Actor,
  successes: number,
  failures: number,
): void {
  if (failures >= SAVES_TO_DECIDE) return defeat(play, actor);
  if (successes >= SAVES_TO_DECIDE) return stabilise(play, actor);
  remember(actor, { dying: { successes, failures, isStable: false } });
  const count = `${counted(successes, 'success', 'successes')} and ${counted(failures, 'failure')}`;
  tell(play, say`${actor} has ${count}`);
}

export function addDeathSaves(
  play: FifthPlay,
  actor: Actor,
  successes: number,
  failures: number,
): void {
  const sofar = deathSavesOf(actor) ?? UNTRIED;
  setDeathSaves(play, actor, sofar.successes + successes, sofar.failures + failures);
}

export function askDeathSave(play: FifthPlay, actor: Actor): void {
  const { edge } = edgeOnSave(actor, null);
  const { dice, names } = diceOn(actor, 'saveDie');
  play.ask(
    {
      rollerId: actor.id,
      purpose: `Death save${withWords(edge, names)}`,
      notation: `d20${dice}${EDGE_NOTATION[edge]}`,
      face: { sides: 20, bonus: 0, isCalled: true, ...(dice && { dice }) },
      dc: DEATH_SAVE_DC,
    },
    { step: 'deathSave', actorId: actor.id },
  );
}

export function resumeDeathSave(
  play: FifthPlay,
  task: TaskOf<'deathSave'>,
  roll: RollResult,
): void {
  const actor = requireActor(play, task.actorId);
  const passed = roll.face !== 1 && (roll.face === 20 || roll.total >= DEATH_SAVE_DC);
  const natural = roll.face === 1 || roll.face === 20 ? `, a natural ${roll.face}` : '';
  const verb = passed ? 'makes' : 'fails';
  tell(play, say`${actor} ${verb} a death save`, {
    working: [`${roll.working} vs DC ${DEATH_SAVE_DC}${natural}`],
  });
  announce(play, say`${actor} ${verb} a death save.`);
  if (roll.face === 20) heal(play, actor, 1);
  else if (passed) addDeathSaves(play, actor, 1, 0);
  else addDeathSaves(play, actor, 0, roll.face === 1 ? 2 : 1);
}
