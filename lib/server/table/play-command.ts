import { seededDice, type DiceSource } from '@/lib/dice';
import type { PlayCommand } from '@/lib/engine/commands';
import { run, topicOf, type Done, type Refused } from '@/lib/engine/run';
import { findCreature } from '../campaigns/read-creatures';
import { now } from '../clock';
import type { Transaction } from '../database/database';
import { diceSeed } from '../environment';
import { liveRowsOn } from '../history/history-rows';
import { systemDice } from '../system-dice';
import type { Backdrop } from './backdrop';
import { hashOf, type Frozen } from './frozen-values';
import type { StoredTable } from './open-table';

function diceAt(revision: number): DiceSource {
  const seed = diceSeed();
  return seed === undefined ? systemDice : seededDice(`${seed}:${revision}`);
}

/** Gathers a command's context and runs it. Nothing is written. */
export async function playCommand(
  tx: Transaction,
  { campaign, rules, prep }: Backdrop,
  table: StoredTable,
  { id, command, realDice }: { id: string; command: PlayCommand; realDice: boolean },
): Promise<Refused | (Done & { newlyFrozen: Frozen })> {
  const topic = topicOf(command, rules, table.state);
  const newlyFrozen = new Map<string, unknown>();
  const result = run(table.state, command, {
    commandId: id,
    time: now(),
    dice: diceAt(table.revision),
    rules,
    settings: campaign.settings,
    prep,
    creature: (creatureId) => findCreature(campaign, prep, creatureId),
    freeze(value) {
      const hash = hashOf(value);
      if (!table.frozen.has(hash)) newlyFrozen.set(hash, value);
      return hash;
    },
    frozen: (hash) => table.frozen.get(hash) ?? newlyFrozen.get(hash),
    recalled: topic === undefined ? [] : await liveRowsOn(table.id, [topic], tx),
    latestStepId: table.undo?.commandId ?? null,
    realDice,
  });
  return result.ok ? { ...result, newlyFrozen } : result;
}
