/** Three ids, the holder's again where two ways would be namesakes, and the strokes between. */
export const LONGEST_WAY_ID = 4 * 64 + 3;

/**
 * The same whichever room holds the exit, so that a secret way stays found when it is turned round.
 * A null `farId` leads out of the site.
 */
export function wayIdOf(roomId: string, farId: string | null, exitId: string): string {
  const ends = farId === null ? [roomId] : [roomId, farId].sort();
  return [...ends, exitId].join('/');
}
