import { defineRuleSet } from '@/lib/engine/define-rule-set';
import { bestiaryRules } from './bestiary/rules';
import { combatRules, runCombat, settleCombat } from './combat/rules';
import { combatTaskSchema } from './combat/tasks';
import { termsSchema } from './combat/terms';
import { isAbout, whiteboxCommandSchema } from './commands';
import { creatureSchema } from './creature';
import { heroSheetSchema } from './hero';
import { partyRules, runParty, settleParty } from './party/rules';
import { wagesReversed } from './party/wages';
import { haulReversed } from './rewards/follow-ledger';
import { rewardRules, runHaul } from './rewards/rules';
import { whiteboxSettingsSchema } from './settings';
import { whiteboxStateSchema } from './state';
import type { Whitebox } from './types';

export const whitebox = defineRuleSet<Whitebox>({
  id: 'whitebox',
  name: 'White Box',
  schemas: {
    hero: heroSheetSchema,
    creature: creatureSchema,
    settings: whiteboxSettingsSchema,
    command: whiteboxCommandSchema,
    task: combatTaskSchema,
    state: whiteboxStateSchema,
    terms: termsSchema,
  },
  ...bestiaryRules,
  ...partyRules,
  ...combatRules,
  ...rewardRules,
  loadImporter: async () => (await import('./importer')).importer,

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
    return runHaul(play, command);
  },
});
