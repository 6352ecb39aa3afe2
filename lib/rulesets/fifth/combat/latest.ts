import * as z from 'zod';
import { beginDeed, continueDeed } from '@/lib/engine/fight/rewind';
import type { RollResult } from '@/lib/engine/rolls';
import type { RollRequest } from '@/lib/engine/state/prompt';
import { activeFight, type TableState } from '@/lib/engine/state/table-state';
import type { FifthPlay } from '../types';
import { blowKey, deedSchema, strikeOf, type Deed } from './deed';
import type { FifthTask, Mark } from './tasks';

const blowSchema = z.object({
  key: z.string(),
  strike: z.int(),
  targetId: z.string(),
  name: z.string(),
  outcome: z.enum(['waiting', 'miss', 'hit', 'critical', 'saved', 'failed']),
  /** After defences. */
  damage: z.number(),
});

const keptRollSchema = z.object({
  total: z.number(),
  face: z.number().nullable(),
  working: z.string(),
  passed: z.boolean().optional(),
}) satisfies z.ZodType<RollResult>;

/** The account of the latest deed, from which a reaction plays it again. */
export const latestSchema = z.object({
  deed: deedSchema,
  /** Every roll made for it so far, by its mark's key. */
  tape: z.record(z.string(), keptRollSchema.or(z.literal('skip'))),
  blows: z.array(blowSchema),
  /** The GM chose real dice for it, so whatever is still to be rolled is asked for. */
  realDice: z.boolean(),
});

export type Blow = z.infer<typeof blowSchema>;
export type Latest = z.infer<typeof latestSchema>;

/** Only this file writes it, so it needs no parsing. The schema holds its stored shape still. */
export function latestIn(state: TableState): Latest | undefined {
  return activeFight(state)?.rewind?.rules as Latest | undefined;
}

function accountOf(play: FifthPlay, deedId: string | undefined): Latest | undefined {
  const latest = latestIn(play.state);
  return latest?.deed.id === deedId ? latest : undefined;
}

export function openAccount(play: FifthPlay, deed: Deed): void {
  beginDeed(play, { deed, tape: {}, blows: [], realDice: play.realDice } satisfies Latest);
}

export function markOf(deed: Deed, ...parts: (string | number)[]): Mark {
  return { deedId: deed.id, key: parts.join(':') };
}

export function keepRoll(
  play: FifthPlay,
  mark: Mark | undefined,
  result: RollResult | 'skip',
): void {
  const account = accountOf(play, mark?.deedId);
  if (!account || !mark) return;
  account.tape[mark.key] = result;
  continueDeed(play);
}

/** "Failed", with no number, says nothing about a DC that has since been lowered. */
function isInDoubt({ passed, total }: RollResult, { dc }: RollRequest): boolean {
  return passed === false && dc !== undefined && total >= dc;
}

/** Asks for a roll, unless the deed is being played again and has made this one already. */
export function askOnce(play: FifthPlay, request: RollRequest, task: FifthTask): void {
  const kept = task.mark && accountOf(play, task.mark.deedId)?.tape[task.mark.key];
  if (kept === 'skip') play.rules.skipped?.(play, task);
  else if (kept && !isInDoubt(kept, request)) play.rules.resume(play, task, { ...kept });
  else play.ask(request, task);
}

/** Goes through `resume`, since the steps of a strike lead round to the next one's first. */
export function goOnTo(play: FifthPlay, deed: Deed, strike: number): void {
  if (strike >= deed.strikes.length) return;
  play.rules.resume(play, { step: 'strike', deed, strike }, { total: 0, face: null, working: '' });
}

export function noteBlow(
  play: FifthPlay,
  { deed, strike }: { deed: Deed; strike: number },
  targetId: string,
  { outcome, damage = 0 }: Partial<Pick<Blow, 'outcome' | 'damage'>>,
): void {
  const blows = accountOf(play, deed.id)?.blows;
  if (!blows) return;
  const key = blowKey(strike, targetId);
  const known = blows.find((blow) => blow.key === key);
  if (!known) {
    const { name } = strikeOf(deed, strike).move;
    blows.push({ key, strike, targetId, name, outcome: outcome ?? 'waiting', damage });
    return;
  }
  known.outcome = outcome ?? known.outcome;
  known.damage += damage;
}
