import { defineRuleSet } from '@/lib/engine/define-rule-set';
import { fightInBook } from './atlas/fight-in-book';
import { challengeTopic } from './challenges/standing';
import { tellWhatStaysSpent } from './combat/act';
import { resumeAttack } from './combat/attack';
import { fall, harm } from './combat/damage';
import { timeEveryone, timeStatuses } from './combat/durations';
import { isImmune, resumeStatus } from './combat/effects';
import { enter, slots } from './combat/initiative';
import { resumeAmount } from './combat/land';
import { isMoot, oddwaterTaskSchema } from './combat/tasks';
import { tune } from './combat/tune';
import { resumeTick, skipTick, turnStarts } from './combat/turn-start';
import { oddwaterCommandSchema } from './commands';
import { fightEnds, spoilsPaid } from './expedition/aftermath';
import { noteDefeat } from './expedition/come-home';
import { homecomingOf, journeyOf } from './expedition/journey';
import { resumePerception, spendPerception } from './expedition/perception';
import { whereabouts } from './expedition/whereabouts';
import { readings } from './readings';
import { workReward } from './rewards/payout';
import { runCommand } from './run-command';
import { reviewGear } from './town/gear';
import type { Oddwater } from './types';

export const oddwater = defineRuleSet<Oddwater>({
  ...readings,
  schemas: { ...readings.schemas, command: oddwaterCommandSchema, task: oddwaterTaskSchema },

  whereabouts,
  journeyOf,
  homecomingOf,
  fightInBook,
  topicOf: (command) =>
    command.type === 'attempt' ? challengeTopic(command.challengeId) : undefined,

  tune,
  enter,
  slots,
  fightResumes: timeEveryone,
  fightEnds,
  spoilsPaid,
  turnStarts,
  harm,
  downedByHand: fall,
  isImmune: (_, target, condition) => isImmune(target, condition),
  conditionGained: (play, target, _, replaced) => timeStatuses(play, target, replaced),
  // Skills name approaches. They are not numbers on a sheet.
  checkDice: () => 'd20',
  workReward,
  balancesChanged: reviewGear,
  settle: noteDefeat,

  run: (play, command) => runCommand(play, command.type, command),
  resume(play, task, roll) {
    switch (task.step) {
      case 'attack':
        return resumeAttack(play, task, roll);
      case 'amount':
        return resumeAmount(play, task, roll);
      case 'status':
        return resumeStatus(play, task, roll);
      case 'turnStart':
        return resumeTick(play, task, roll);
      case 'perception':
        return resumePerception(play, task, roll);
    }
  },
  isMoot,
  skipped(play, task) {
    if (task.step === 'attack' || task.step === 'amount') tellWhatStaysSpent(play, task.deed);
    if (task.step === 'turnStart') skipTick(play, task);
    if (task.step === 'perception') spendPerception(play, task);
  },
});
