import * as z from 'zod';
import type { Table } from '@/lib/engine/actors';
import { balanceOf } from '@/lib/engine/ledger/holdings';
import { parseOnce } from '@/lib/engine/parse-once';
import type { Play } from '@/lib/engine/play';
import { PURSE, type Hero } from '@/lib/engine/state/party';
import { changeRun, runOf, runsOf, type Run } from './expedition/run';
import { modifier } from './fields';
import { tierSchema } from './tiers';

/** Measures that the ledger keeps for the Company, besides gold and items. */
export const REPUTATION = 'Reputation';
export const SIDE_ACCOUNTS = ['Moonbones', 'Arena'] as const;

/** What belongs to the Company and is no balance in the ledger. */
export const companySchema = z.object({
  /** Fights, challenges and rewards are at this tier unless the GM picks another. */
  tier: tierSchema.default('basic'),
  /** A paid lodging's Rested, waiting for the next adventure. */
  isLodged: z.boolean().default(false),
  isRested: z.boolean().default(false),
  /** Added to every hero's Attack for the adventure under way. */
  attackBuff: modifier('An Attack buff').default(0),
  /** By id. */
  spells: z.array(z.string()).default([]),
  benefits: z.array(z.string()).default([]),
  recruited: z.array(z.string()).default([]),
  /** Whatever the story has opened up, in the GM's words. */
  unlocked: z.array(z.string()).default([]),
  /** The id of the book that the Company is out in. Null in Town. */
  outIn: z.string().nullable().default(null),
  /** The id of the book that it last came home from, however that ended. */
  cameFrom: z.string().nullable().default(null),
  /** Each book that has been finished, at each tier. A new expedition takes nothing from it. */
  completed: z.array(z.object({ book: z.string(), tier: tierSchema })).default([]),
});

export type Company = z.infer<typeof companySchema>;

const readCompany = parseOnce(companySchema);

/** Undefined in Town. */
export function runUnderWay(table: Table): Run | undefined {
  return runOf(table, readCompany(table.state.rules).outIn);
}

/** While the Company is out, what holds for the adventure is its run's. */
export function companyOf(table: Table): Company {
  const company = readCompany(table.state.rules);
  const run = runOf(table, company.outIn);
  if (!run) return company;
  return { ...company, tier: run.tier, isRested: run.isRested, attackBuff: run.attackBuff };
}

/** The runs that wait in Town to be resumed, and will be Rested again when they are. */
export function restedRunsKept(table: Table): Run[] {
  const { outIn } = companyOf(table);
  return runsOf(table).filter(
    ({ id, isRested, isFinished }) => isRested && !isFinished && id !== outIn,
  );
}

export function changeCompany(play: Play, changes: Partial<Company>): void {
  const run = runUnderWay(play);
  if (!run) return void Object.assign(play.state.rules, changes);
  const { tier = run.tier, isRested = run.isRested, attackBuff = run.attackBuff, ...own } = changes;
  changeRun(play, run.id, (draft) => Object.assign(draft, { tier, isRested, attackBuff }));
  Object.assign(play.state.rules, own);
}

export function isAdventuring({ fallen, inReserve, absent }: Hero): boolean {
  return !fallen && !inReserve && !absent;
}

/** The living, active heroes who are at the table tonight. */
export function adventurers({ state }: Table): Hero[] {
  return state.party.heroes.filter(isAdventuring);
}

export function goldOf({ state }: Table): number {
  return balanceOf(state.party, PURSE, 'coin');
}

export function stockOf({ state }: Table, item: string): number {
  return balanceOf(state.party, PURSE, 'item', item);
}

export function accountOf({ state }: Table, account: string): number {
  return balanceOf(state.party, PURSE, account);
}
