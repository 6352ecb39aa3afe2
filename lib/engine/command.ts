import type * as z from 'zod';
import type { Play } from './play';
import type { RuleSet } from './rule-set';
import type { TableState } from './state/table-state';

export interface CommandDefinition<Schema extends z.ZodObject> {
  schema: Schema;
  /** Changes the table, and returns the name of its undo step: "7 damage to Wracker B". */
  run(play: Play, command: z.output<Schema>): string;
  /** The history that it needs to see. Only that is loaded, so its cost never grows. */
  topic?(command: z.output<Schema>, rules: RuleSet, state: TableState): string | undefined;
}

export function defineCommand<Schema extends z.ZodObject>(
  definition: CommandDefinition<Schema>,
): CommandDefinition<Schema> {
  return definition;
}
