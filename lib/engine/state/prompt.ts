import * as z from 'zod';

export const rollRequestSchema = z.object({
  rollerId: z.string(),
  /** What the roll is for: "Con save, DC 11". */
  purpose: z.string(),
  /** What the app would roll. Blank for an offer that takes no roll. */
  notation: z.string(),
  /** The die is the GM's, even when it is rolled for a hero. */
  byGm: z.boolean().optional(),
  /**
   * Set when the face of the die matters as well as the total. A person then types the face, and
   * the bonus is added for them. Otherwise they type the total.
   */
  face: z
    .object({
      sides: z.int(),
      bonus: z.int(),
      /** Dice that the app rolls and adds to a typed face: "+1d4". */
      dice: z.string().optional(),
      /** Players call out this die as it lies, where they would otherwise call a total. */
      isCalled: z.boolean().optional(),
    })
    .optional(),
  /** Set when all that matters is reaching it, so that "passed" or "failed" is an answer. */
  dc: z.int().optional(),
  /** Only the GM can say whether it happens, so it waits whoever rolls. These name the buttons. */
  offer: z.object({ accept: z.string(), decline: z.string() }).optional(),
});

/** A roll that waits for a person, with the rule set's task that its answer resumes. */
export const promptSchema = z.object({
  id: z.string(),
  rollerName: z.string(),
  request: rollRequestSchema,
  task: z.unknown(),
  /**
   * The undo step that asked, which the answer joins if nothing has happened since. Null if the
   * passing of a turn asked, so that taking back a mistyped answer does not take back the turn.
   */
  stepId: z.string().nullable(),
  /** The GM chose real dice for the action, so its later rolls are asked for too. */
  realDice: z.boolean(),
});

export type RollRequest = z.infer<typeof rollRequestSchema>;
export type Prompt = z.infer<typeof promptSchema>;
