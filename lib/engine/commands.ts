import * as z from 'zod';
import { giveCondition, liftCondition } from './actor/conditions';
import { dealDamage, giveHealing } from './actor/health-commands';
import { setByHand } from './actor/set-by-hand';
import { defineCommand, type CommandDefinition } from './command';
import { DELVE_COMMANDS } from './delve/commands';
import { endFight } from './fight/end-fight';
import { addCreatures, addMarker, joinFight, settleWave, timeWave } from './fight/join-fight';
import { removeFromFight } from './fight/leave-fight';
import { pauseFight, resumeFight } from './fight/open-fight';
import { startFight } from './fight/start-fight';
import { moveInOrder, nextTurn, setFight } from './fight/turn-commands';
import { winOnPaper } from './fight/won-on-paper';
import { paySpoils } from './ledger/spoils';
import { enterReward, grantReward } from './ledger/grant-commands';
import { give, reverseReceipt, sell, splitPurse, takeAway } from './ledger/purse-commands';
import { answerEveryPrompt, answerPrompt, rollLoose } from './night/roll-commands';
import { runCheck } from './night/run-check';
import { endSession, startSession } from './night/session-commands';
import { tickScene } from './night/tick-scene';
import { addHero, editHero, removeHero } from './party/hero-commands';
import { ALARM_COMMANDS } from './places/alarm';
import { DOMAIN_COMMANDS } from './places/domain/commands';
import { clearSection } from './places/clearing';
import { EXPLORE_COMMANDS } from './places/explore';
import { fightInRoom } from './places/fight-in-room';
import { GROUP_COMMANDS } from './places/group-commands';
import { takeHoard } from './places/hoard-commands';
import { CLOCK_COMMANDS } from './places/pass-time';
import { markTrap } from './places/trap-commands';
import { RESTOCK_COMMANDS } from './places/restock';
import { RANDOM_TABLE_COMMANDS } from './random-tables/table-commands';
import { discardSchema, loadSchema, type Restore } from './saves/restore';
import { FACT_COMMANDS } from './story/fact-commands';
import { NPC_COMMANDS } from './story/npc-commands';
import { THREAD_COMMANDS } from './story/thread-commands';

/** One of the rule set's own commands, which it checks itself. */
const byTheRules = defineCommand({
  schema: z.object({ type: z.literal('rules'), command: z.unknown() }),
  topic: ({ command }, rules) => rules.topicOf?.(command),
  run: (play, { command }) => play.rules.run(play, command),
});

const DEFINITIONS = [
  byTheRules,
  addHero,
  editHero,
  removeHero,
  startFight,
  pauseFight,
  resumeFight,
  endFight,
  winOnPaper,
  addCreatures,
  addMarker,
  joinFight,
  settleWave,
  timeWave,
  removeFromFight,
  nextTurn,
  moveInOrder,
  setFight,
  dealDamage,
  giveHealing,
  setByHand,
  giveCondition,
  liftCondition,
  grantReward,
  enterReward,
  paySpoils,
  takeAway,
  give,
  splitPurse,
  sell,
  reverseReceipt,
  startSession,
  endSession,
  tickScene,
  runCheck,
  rollLoose,
  answerPrompt,
  answerEveryPrompt,
  ...RANDOM_TABLE_COMMANDS,
  ...FACT_COMMANDS,
  ...NPC_COMMANDS,
  ...THREAD_COMMANDS,
  ...EXPLORE_COMMANDS,
  ...GROUP_COMMANDS,
  ...ALARM_COMMANDS,
  ...CLOCK_COMMANDS,
  ...DELVE_COMMANDS,
  ...DOMAIN_COMMANDS,
  fightInRoom,
  takeHoard,
  markTrap,
  clearSection,
  ...RESTOCK_COMMANDS,
] as const;

/** Undo and redo swap stored documents, and so never reach `run`. Nor does loading a save. */
const retraceSchema = z.object({ type: z.enum(['undo', 'redo']) });

export const commandSchema = z.discriminatedUnion('type', [
  retraceSchema,
  loadSchema,
  discardSchema,
  ...DEFINITIONS.map(({ schema }) => schema),
]);

/** As the browser sends it. */
export type Command = z.input<typeof commandSchema>;
export type CheckedCommand = z.output<typeof commandSchema>;
export type Retrace = z.infer<typeof retraceSchema>;
export type PlayCommand = Exclude<CheckedCommand, Retrace | Restore>;

export function isRetrace(command: CheckedCommand): command is Retrace {
  return command.type === 'undo' || command.type === 'redo';
}

export function isRestore(command: CheckedCommand): command is Restore {
  return command.type === 'save.load' || command.type === 'save.discard';
}

export function definitionOf({ type }: PlayCommand): CommandDefinition<z.ZodObject> {
  const definition = DEFINITIONS.find(({ schema }) => schema.shape.type.value === type);
  if (!definition) throw new Error(`No command is called ${type}.`);
  return definition;
}
