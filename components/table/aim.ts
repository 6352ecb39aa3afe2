/** An action that has been chosen, and waits for its targets. */
export interface Aim {
  actorId: string;
  /** Its place among the actor's actions. */
  action: number;
  /** Picking a target adds to the others, instead of letting fly at once. */
  isArea: boolean;
  /** It falls on its user, whoever is selected. */
  isOnSelf?: boolean;
  /**
   * Whom it could be meant for, the likeliest first. An area starts with them all picked. Left
   * out, an attack starts on the first opponent standing, and an area on nobody.
   */
  suitedIds?: string[];
  realDice: boolean;
  /** The rule set's own command, which is sent with `targetIds` added. */
  command: object;
}
