import * as z from 'zod';
import type { Table } from '@/lib/engine/actors';
import { parseOnce } from '@/lib/engine/parse-once';
import type { Play } from '@/lib/engine/play';
import { retinueSchema } from './party/retinue';
import { haulSchema } from './rewards/haul';

export const whiteboxStateSchema = z.object({
  retinue: retinueSchema.prefault({}),
  haul: haulSchema.prefault({}),
});

export type WhiteboxState = z.infer<typeof whiteboxStateSchema>;

const readOnce = parseOnce(whiteboxStateSchema);

export function stateOf({ state }: Pick<Table, 'state'>): WhiteboxState {
  return readOnce(state.rules);
}

export function changeState<Result>(play: Play, change: (state: WhiteboxState) => Result): Result {
  const state = whiteboxStateSchema.parse(play.state.rules);
  const result = change(state);
  play.state.rules = state;
  return result;
}
