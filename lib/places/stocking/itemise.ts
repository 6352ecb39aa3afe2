import type { DiceSource } from '@/lib/dice';
import { between, oneOf } from '@/lib/dice/choose';
import type { HoardCoin } from '@/lib/prep/campaign';
import type { HoardLine } from '@/lib/prep/records/hoard';
import { GEAR, GEMS } from './valuables';

/** About a sackful. Small change stops here, and the rest is in better coin. */
const MOST_SMALL_COINS = 3000;
/** The best stones run to this many. Of any other, a dozen would be worth a better one. */
const MOST_GEMS = 200;
const GEMS_IN_A_POUCH = 6;

function percentOf(gold: number, least: number, most: number, dice: DiceSource): number {
  return Math.floor((gold * between(dice, least, most)) / 100);
}

function gemsWithin(gold: number, dice: DiceSource): HoardLine | undefined {
  const affordable = GEMS.filter(({ worth }) => worth <= gold);
  const fitting = affordable.filter(({ worth }) => worth * GEMS_IN_A_POUCH >= gold);
  const grade = fitting.length > 0 ? oneOf(dice, fitting) : affordable.at(-1);
  if (!grade) return undefined;
  const count = Math.min(Math.floor(gold / grade.worth), MOST_GEMS);
  return { type: 'gems', name: oneOf(dice, grade.names), count, worth: count * grade.worth };
}

/** As an appraiser would put it: 7, 35, 450, 2,300. */
function roundedDown(gold: number): number {
  const step = [100, 10, 5].find((each) => gold >= each * 5) ?? 1;
  return gold - (gold % step);
}

function gearWithin(gold: number, dice: DiceSource): HoardLine | undefined {
  const grade = GEAR.findLast(({ least }) => least <= gold);
  if (!grade) return undefined;
  const worth = roundedDown(gold <= grade.most ? gold : between(dice, grade.least, grade.most));
  return { type: 'gear', name: oneOf(dice, grade.names), count: 1, worth };
}

/** Up to one find for each digit of the sum, and never the same one twice. */
function valuablesWithin(gold: number, dice: DiceSource): HoardLine[] {
  const lines: HoardLine[] = [];
  let left = gold;
  for (let finds = dice(Math.min(String(gold).length, 5)); finds > 0; finds--) {
    const share = finds === 1 ? left : percentOf(left, 30, 70, dice);
    const line = dice(5) <= 2 ? gemsWithin(share, dice) : gearWithin(share, dice);
    if (!line || lines.some(({ name }) => name === line.name)) continue;
    lines.push(line);
    left -= line.worth;
  }
  return lines.sort((one, other) => other.worth - one.worth);
}

/** As many as come to whole gold pieces, and to no more than this. */
function coinsWithin(gold: number, coin: HoardCoin): HoardLine {
  const lots = Math.floor(gold / coin.gold);
  return { type: 'coins', name: coin.name, count: lots * coin.count, worth: lots * coin.gold };
}

function coinsFor(gold: number, coins: readonly HoardCoin[], dice: DiceSource): HoardLine[] {
  const valueOf = (coin: HoardCoin): number => coin.gold / coin.count;
  const bestFirst = coins.toSorted((one, other) => valueOf(other) - valueOf(one));
  // Any whole sum can be paid in this one, so it makes up whatever the others leave.
  const main = bestFirst.find((coin) => coin.gold === 1);
  if (!main) throw new Error('No coin is counted against 1 gold piece.');

  const lines = new Map<HoardCoin, HoardLine>();
  let left = gold;
  for (const coin of bestFirst.filter((each) => each !== main)) {
    const isSmall = valueOf(coin) <= valueOf(main);
    const isHeap = left * main.count > MOST_SMALL_COINS;
    if (dice(3) === 1 && (isSmall || !isHeap)) continue;
    const share = isSmall
      ? percentOf(Math.min(left, MOST_SMALL_COINS * valueOf(coin) * 2), 5, 50, dice)
      : percentOf(left, isHeap ? 70 : 20, isHeap ? 95 : 60, dice);
    const line = coinsWithin(share, coin);
    lines.set(coin, line);
    left -= line.worth;
  }
  lines.set(main, coinsWithin(left, main));
  return bestFirst.flatMap((coin) => lines.get(coin) ?? []).filter(({ count }) => count > 0);
}

/** Coins, gems and gear that add up to exactly this many gold pieces. */
export function itemise(gold: number, coins: readonly HoardCoin[], dice: DiceSource): HoardLine[] {
  if (gold <= 0) return [];
  const valuables = valuablesWithin(percentOf(gold, 25, 85, dice), dice);
  const left = valuables.reduce((rest, { worth }) => rest - worth, gold);
  return [...coinsFor(left, coins, dice), ...valuables];
}
