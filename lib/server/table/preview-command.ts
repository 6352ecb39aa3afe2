import { isRestore, isRetrace, type CheckedCommand } from '@/lib/engine/commands';
import { rowsOfKind } from '@/lib/engine/history';
import type { Preview } from '@/lib/formats/table-update';
import { transaction, type Campaign } from '../database/database';
import { backdropOf } from './backdrop';
import { openTable } from './open-table';
import { playCommand } from './play-command';

/** Runs the real command and keeps nothing, so a preview cannot disagree with its grant. */
export async function previewCommand(
  campaign: Campaign,
  command: CheckedCommand,
): Promise<Preview> {
  if (isRetrace(command) || isRestore(command)) return { receipt: null, problem: null };
  const backdrop = await backdropOf(campaign);
  const result = await transaction(async (tx) => {
    const table = await openTable(tx, campaign.id);
    return playCommand(tx, backdrop, table, { id: 'preview', command, realDice: false });
  });
  if (!result.ok) return { receipt: null, problem: result.reason };
  return { receipt: rowsOfKind(result.history, 'receipt')[0]?.body ?? null, problem: null };
}
