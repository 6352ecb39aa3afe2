import { requireActor } from '@/lib/engine/actors';
import { defineRuleSet } from '@/lib/engine/define-rule-set';
import { checkDice, failsSave } from './checks';
import { harm } from './combat/harm';
import { enter, slots } from './combat/initiative';
import { isMoot, resume, skipped } from './combat/resume';
import { fifthTaskSchema } from './combat/tasks';
import { turnEnds, turnStarts } from './combat/turn';
import { fifthCommandSchema } from './commands';
import { isImmune } from './effects/apply-effect';
import { effectsOn } from './effects/borne';
import { endConcentration } from './effects/concentration';
import { conditionGained, settle } from './effects/settle';
import { guardedBy } from './guards/guarding';
import { readings } from './readings';
import { workReward } from './rewards';
import { runCommand } from './run-command';
import { lapseSummons } from './summons';
import type { Fifth } from './types';

export const fifth = defineRuleSet<Fifth>({
  ...readings,
  schemas: { ...readings.schemas, command: fifthCommandSchema, task: fifthTaskSchema },

  stopsHealing: (actor) =>
    effectsOn(actor).find(({ effect }) => effect.stopsHealing)?.effect.name ??
    guardedBy(actor, ({ neverHeals }) => neverHeals),
  enter,
  slots: (_, actors, markers) => slots(actors, markers),
  turnStarts,
  turnEnds,
  // Each target is looked up again, since what befalls one may change the shape of the next.
  harm: (play, { id }, blow) => void harm(play, requireActor(play, id), blow),
  isImmune: (play, { id }, condition) => isImmune(requireActor(play, id), condition),
  downedByHand: endConcentration,
  conditionGained,
  checkDice: (_, roller, using, step) => checkDice(roller, using, step),
  failsSave,
  workReward: (play, prize, recipients) => workReward(prize, recipients, play.ruleSettings),

  settle,
  timePasses: lapseSummons,
  run: runCommand,
  resume,
  isMoot,
  skipped,
});
