import * as z from 'zod';
import { combatCommandSchema } from './combat/commands';
import { partyCommandSchema } from './party/commands';
import { haulCommandSchema } from './rewards/commands';

export const whiteboxCommandSchema = z.discriminatedUnion('type', [
  combatCommandSchema,
  partyCommandSchema,
  haulCommandSchema,
]);

export type WhiteboxCommand = z.output<typeof whiteboxCommandSchema>;

/** As the browser sends it. */
export type WhiteboxOrder = z.input<typeof whiteboxCommandSchema>;

export function isAbout<Topic extends string>(
  command: WhiteboxCommand,
  topic: Topic,
): command is Extract<WhiteboxCommand, { type: `${Topic}.${string}` }> {
  return command.type.startsWith(`${topic}.`);
}
