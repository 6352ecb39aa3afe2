import type { Table } from '../actors';
import type { Rulebook } from '../rule-set';
import { PURSE, type Holding, type Party } from '../state/party';
import { formatNumber, sameName } from '../words';
import { formatCoins, type Coin } from './coins';

export function sameAccount(a: Omit<Holding, 'amount'>, b: Omit<Holding, 'amount'>): boolean {
  return a.holder === b.holder && a.kind === b.kind && sameName(a.item, b.item);
}

export function balanceOf(party: Party, holder: string, kind: string, item = ''): number {
  return party.holdings.find((held) => sameAccount(held, { holder, kind, item }))?.amount ?? 0;
}

export function itemsOf(party: Party, holder: string): Holding[] {
  return party.holdings.filter((held) => held.holder === holder && held.kind === 'item');
}

/** Adds up amounts account by account, and leaves out those that come to nothing. */
export function sumHoldings(amounts: readonly Holding[]): Holding[] {
  const sums = new Map<string, Holding>();
  for (const { holder, kind, item, amount } of amounts) {
    const account = JSON.stringify([holder, kind, item.toLowerCase()]);
    const sum = sums.get(account) ?? { holder, kind, item, amount: 0 };
    sums.set(account, { ...sum, amount: sum.amount + amount });
  }
  return [...sums.values()].filter(({ amount }) => amount !== 0);
}

/** Undefined for a hero who has left the party. */
export function holderName({ state, rules }: Table, holder: string): string | undefined {
  if (holder === PURSE) return rules.economy.purseName;
  return state.party.heroes.find(({ id }) => id === holder)?.name;
}

/** As it reads in mid-sentence: "the party". */
export function purseInWords({ economy }: Rulebook): string {
  return economy.purseName.replace(/^The /, 'the ');
}

/** "100 XP", "18 gp", "2 × Potion of healing". */
export function describeAmount(
  { kind, item, amount }: Omit<Holding, 'holder'>,
  coins: readonly Coin[],
): string {
  if (kind === 'coin') return formatCoins(amount, coins);
  const figure = `${amount < 0 ? '−' : ''}${formatNumber(Math.abs(amount))}`;
  if (kind === 'item') return amount === 1 ? item : `${figure} × ${item}`;
  return `${figure} ${kind === 'xp' ? 'XP' : kind}`;
}
