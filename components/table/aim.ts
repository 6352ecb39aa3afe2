/** An action that has been chosen, and waits for its targets. */
export interface Aim {
  actorId: string;
  /** Its place among the actor's actions. */
  action: number;
  /** Picking a target adds to the others, instead of letting fly at once. */
  isArea: boolean;
  realDice: boolean;
  /** The rule set's own command, which is sent with `targetIds` added. */
  command: object;
}
