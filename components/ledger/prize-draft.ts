import type { Command } from '@/lib/engine/commands';
import { formatCoins, parseCoins, usualCoin, type Coin } from '@/lib/engine/ledger/coins';
import { prizeSchema, type Prize } from '@/lib/prep/records/reward';
import { readItems, type ItemDraft } from './typed-items';

/** A prize as it is being typed. A number is null while blank, and NaN while it is no number. */
export interface PrizeDraft {
  xp: number | null;
  xpMode: Prize['xpMode'];
  coin: string;
  items: ItemDraft[];
}

export const NO_PRIZE: PrizeDraft = { xp: null, xpMode: 'each', coin: '', items: [] };

export type Reading<Value> = { value: Value; problem?: never } | { value?: never; problem: string };

export function draftOf({ xp, xpMode, coin, items }: Prize, coins: readonly Coin[]): PrizeDraft {
  return {
    xp: xp || null,
    xpMode,
    coin: coin ? formatCoins(coin, coins) : '',
    items: items.map((item) => ({ ...item, isSettled: true })),
  };
}

export function readCoin(text: string, coins: readonly Coin[]): Reading<number> {
  const value = parseCoins(text, coins);
  if (value !== null) return { value };
  const codes = coins.map(({ code }) => code).join(', ');
  return { problem: `Write coin like "18 ${usualCoin(coins).code}", using ${codes}.` };
}

export function readPrize(draft: PrizeDraft, coins: readonly Coin[]): Reading<Prize> {
  const xp = draft.xp ?? 0;
  if (!(xp >= 0)) return { problem: 'XP must be a whole number, and not negative.' };
  const coin = readCoin(draft.coin, coins);
  if (coin.problem !== undefined) return coin;

  const items = draft.items
    .filter(({ name }) => name.trim() !== '')
    .flatMap((item) => readItems(item, coins))
    .map(({ name, count }) => ({ name, count: count ?? 1 }));
  const miscounted = items.find(({ count }) => !(count >= 1 && count <= 1_000_000));
  if (miscounted) return { problem: `Give ${miscounted.name} a count from 1 to 1,000,000.` };

  const { data, error } = prizeSchema.safeParse({ ...draft, xp, coin: coin.value, items });
  return data ? { value: data } : { problem: error.issues[0]?.message ?? 'That cannot be read.' };
}

export function isEmptyPrize({ xp, coin, items }: Prize): boolean {
  return xp === 0 && coin === 0 && items.length === 0;
}

/** The command that a typed prize comes to. Null while nothing has been typed. */
export function entryOf(
  reading: Reading<Prize>,
  commandFor: (prize: Prize) => Command,
): Reading<Command> | null {
  if (reading.problem !== undefined) return reading;
  return isEmptyPrize(reading.value) ? null : { value: commandFor(reading.value) };
}
