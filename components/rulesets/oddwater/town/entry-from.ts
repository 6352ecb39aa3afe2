import type { Reading } from '@/components/ledger/prize-draft';
import type { Command } from '@/lib/engine/commands';

/** A form's command, once one of its amounts is typed and none of them is a slip. */
export function entryFrom(amounts: (number | null)[], command: Command): Reading<Command> | null {
  if (amounts.some(Number.isNaN)) return { problem: 'An amount must be a whole number.' };
  return amounts.some(Boolean) ? { value: command } : null;
}
