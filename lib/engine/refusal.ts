/** Why a command cannot be done, in a GM's words. */
export class Refusal extends Error {}

/** Abandons the command. Whatever it had changed so far is dropped with it. */
export function refuse(reason: string): never {
  throw new Refusal(reason);
}
