import { hoardLineWords, inSmallestCoin, worthWords } from '@/lib/places/hoard-words';
import { worthOf, type Hoard, type HoardLine } from '@/lib/prep/records/hoard';
import { prizeSchema, type Prize } from '@/lib/prep/records/reward';
import { formatCoins, type Coin } from '../ledger/coins';
import { refuse } from '../refusal';
import { cutTo } from '../words';

/** Any longer, and the ledger could not be told to sell or give the item. */
const LONGEST_NAME = 200;

function priced(name: string, price: string): string {
  const tag = ` (${price})`;
  const room = LONGEST_NAME - tag.length;
  if (name.length <= room) return name + tag;
  return `${cutTo(name, room - 1)}…${tag}`;
}

/** The ledger has no prices, so a name carries its own. What will not divide stays one lot. */
function itemOf(line: HoardLine, coins: readonly Coin[]): Prize['items'][number] {
  const { name, count } = line;
  const worth = inSmallestCoin(line.worth, coins);
  if (worth === 0) return { name, count };
  if (worth % count === 0) return { name: priced(name, formatCoins(worth / count, coins)), count };
  return { name: priced(hoardLineWords(line), `${formatCoins(worth, coins)} in all`), count: 1 };
}

/** Coins at their worth in gold, and everything else as items. */
export function prizeOfHoard(hoard: Hoard, coins: readonly Coin[]): Prize {
  const money = hoard.lines.filter(({ type }) => type === 'coins');
  const goods = hoard.lines.filter(({ type }) => type !== 'coins');
  const { data: prize, error } = prizeSchema.safeParse({
    coin: inSmallestCoin(worthOf({ lines: money }), coins),
    items: goods.map((line) => itemOf(line, coins)),
  });
  if (prize) return prize;
  const [part, place] = error.issues[0]?.path ?? [];
  const fault =
    part === 'coin'
      ? `${worthWords(worthOf({ lines: money }), coins)} in coin`
      : `more than 1,000,000 of "${goods[Number(place)]?.name}"`;
  return refuse(`One entry in the ledger cannot hold ${fault}. Split "${hoard.name}" in two.`);
}
