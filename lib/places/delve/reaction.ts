export const REACTIONS = ['hostile', 'unfriendly', 'uncertain', 'friendly', 'eager'] as const;

export type Reaction = (typeof REACTIONS)[number];

/** How strangers take to the party, by 2d6. */
export function reactionOf(total: number): Reaction {
  if (total <= 2) return 'hostile';
  if (total <= 5) return 'unfriendly';
  if (total <= 8) return 'uncertain';
  return total <= 11 ? 'friendly' : 'eager';
}
