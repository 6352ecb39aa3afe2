import { defineRuleSet } from '@/lib/engine/define-rule-set';
import { combatRules, runCombat, settleCombat } from './combat/rules';
import { combatTaskSchema } from './combat/tasks';
import { isAbout, whiteboxCommandSchema } from './commands';
import { runParty, settleParty } from './party/rules';
import { accrueWages, wagesReversed } from './party/wages';
import { readings } from './readings';
import { bringHome } from './rewards/bring-home';
import { haulReversed, treasureGained } from './rewards/follow-ledger';
import { workReward } from './rewards/share-xp';
import type { Whitebox } from './types';

export const whitebox = defineRuleSet<Whitebox>({
  ...readings,
  schemas: { ...readings.schemas, command: whiteboxCommandSchema, task: combatTaskSchema },

  ...combatRules,
  timePasses: accrueWages,
  workReward,
  treasureGained,
  receiptReversed(play, source, stands) {
    haulReversed(play, source, stands);
    wagesReversed(play, source, stands);
  },
  settle(play, before) {
    settleCombat(play, before);
    settleParty(play, before);
  },
  run(play, command) {
    if (isAbout(command, 'combat')) return runCombat(play, command);
    if (isAbout(command, 'party')) return runParty(play, command);
    return bringHome(play, command);
  },
});
