/** An action that has been chosen, and waits for its targets. */
export interface Aim {
  actorId: string;
  /** Tells it from the actor's other actions. */
  action: number | string;
  /** Picking a target adds to the others, instead of letting fly at once. */
  isArea: boolean;
  /** It falls on its user, whoever is selected. */
  isOnSelf?: boolean;
  /**
   * Whom it could be meant for, the likeliest first. An area starts with them all picked. Left
   * out, an attack starts on the first opponent standing, and an area on nobody.
   */
  suitedIds?: string[];
  /** A click on a mob's name lets fly at the first of `suitedIds` in it. */
  picksFromMob?: boolean;
  /** An area is picked down the order, from the first on this side: `x` takes one and moves on. */
  sweeps?: 'opponents' | 'allies';
  /** Set while its roll can be typed before it flies. The number keys then type it. */
  total?: string;
  realDice: boolean;
  /** The rule set's own command, which is sent with `targetIds` and any `total` added. */
  command: object;
}
