import { formatNumber } from '../words';

export interface Coin {
  code: string;
  /** One lower-case word that may be typed in place of the code: "gold". */
  name?: string;
  /** In the smallest coin. */
  worth: number;
  /** Sums are told in everyday coins. The others are understood when typed. */
  everyday: boolean;
}

/** The coin that a bare number means. */
export function usualCoin(coins: readonly Coin[]): Coin {
  return coins.find(({ everyday }) => everyday) ?? { code: '', worth: 1, everyday: true };
}

/** 1850 is "18 gp 5 sp". */
export function formatCoins(amount: number, coins: readonly Coin[]): string {
  let left = Math.abs(amount);
  const parts: string[] = [];
  for (const { code, worth } of coins.filter(({ everyday }) => everyday)) {
    const count = Math.floor(left / worth);
    if (count > 0) parts.push(`${formatNumber(count)} ${code}`);
    left %= worth;
  }
  if (parts.length === 0) return `0 ${usualCoin(coins).code}`;
  return `${amount < 0 ? '−' : ''}${parts.join(' ')}`;
}

const ONE_SUM =
  /^(\d{1,3}(?:,\d{3})+|\d+)(?:\.(\d{1,6}))?\s*([a-z]*)(?:\s+(?:piece|coin)s?\b)?\s*(?:,\s|\+|and\b)?\s*/;

/**
 * Reads "18 gp 5 sp", "1,200gp", "40 gold" or "2.5" into the smallest coin. Blank is 0. Null means that it
 * is no sum of money, or not a whole number of the smallest coin.
 */
export function parseCoins(text: string, coins: readonly Coin[]): number | null {
  let rest = text.trim().toLowerCase();
  let total = 0;
  for (let isFirst = true; rest !== ''; isFirst = false) {
    const match = ONE_SUM.exec(rest);
    if (!match) return null;
    const [read, whole = '', fraction = '', word = ''] = match;
    rest = rest.slice(read.length);

    const standsAlone = word === '' && isFirst && rest === '';
    const coin = standsAlone
      ? usualCoin(coins)
      : coins.find(({ code, name }) => word === code || word === name);
    if (!coin) return null;
    const scaled = Number(whole.replaceAll(',', '') + fraction) * coin.worth;
    total += scaled / 10 ** fraction.length;
    if (!Number.isSafeInteger(scaled) || !Number.isSafeInteger(total)) return null;
  }
  return total;
}
