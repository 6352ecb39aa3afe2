import type { Attempted } from '@/lib/engine/journey';
import type { Play } from '@/lib/engine/play';

/** An interaction's prize is shown on the journey, so that it never takes the map from the players. */
export function cuePlayed({ output }: Play, pointId: string, attempted?: Attempted): void {
  const receiptId = output.cue?.kind === 'reward' ? output.cue.receiptId : undefined;
  output.cue = { kind: 'played', pointId, receiptId, attempted };
}
