import type { Receipt } from '@/lib/engine/history';
import { sumHoldings } from '@/lib/engine/ledger/holdings';
import { PURSE } from '@/lib/engine/state/party';
import { listOf, sameName } from '@/lib/engine/words';
import { interactionIn, locationIn } from '@/lib/rulesets/oddwater/atlas/book';
import { KIND_NAMES, type Interaction } from '@/lib/rulesets/oddwater/atlas/interaction';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import { COINS } from '@/lib/rulesets/oddwater/rewards/payout';
import type { Expedition } from '@/lib/rulesets/oddwater/expedition/expedition';
import { visitTo } from '@/lib/rulesets/oddwater/expedition/run';
import { branchTaken, type Way } from '@/lib/rulesets/oddwater/expedition/ways';
import { byHolder, signedAmount } from '@/components/ledger/receipt-words';

/** Its name, with its kind or its number if the location has others of that name. */
export function nameApart({ interactions }: Location, { id, name, kind }: Interaction): string {
  const namesakes = interactions.filter((each) => sameName(each.name, name));
  if (namesakes.length < 2) return name;
  const twins = namesakes.filter((each) => each.kind === kind);
  if (twins.length < 2) return `${name} (${KIND_NAMES[kind].toLowerCase()})`;
  return `${name} (${namesakes.findIndex((each) => each.id === id) + 1} of ${namesakes.length})`;
}

/** Where in its location the Company stands. Null at the entrance. */
export function positionWords({ run, here }: Expedition): string | null {
  const by = run.place.location === here.id ? interactionIn(here, run.place.at) : undefined;
  if (!by) return null;
  return `${by.kind === 'passage' ? 'Came in by' : 'Last dealt with:'} ${nameApart(here, by)}`;
}

/** The places that taking this way would give up for the rest of the run. */
export function closedBy(expedition: Expedition, { path }: Way): Location[] {
  const { book, run, here } = expedition;
  if (!path?.isExclusive || branchTaken(expedition, here)) return [];
  return here.paths
    .filter(({ to, isExclusive }) => isExclusive && to !== path.to && !visitTo(run, to))
    .flatMap(({ to }) => locationIn(book, to) ?? []);
}

/** "The low road · closes the way to High Road · no way back". */
export function wayWords(expedition: Expedition, way: Way): string {
  const { path, passage, isVisited } = way;
  if (!path && !passage) return 'The way back';
  const closes = closedBy(expedition, way).map(({ name }) => name);
  return [
    passage?.name ?? path?.name,
    isVisited && 'been there',
    closes.length > 0 && `closes ${listOf(closes)}`,
    path?.isOneWay && 'no way back',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** "+12 gold, +1 × Torch · +8 XP each". Heroes are named only if they did not all fare alike. */
export function receiptGist({ lines }: Pick<Receipt, 'lines'>): string {
  const shares = byHolder(lines)
    .map((share) => ({
      ...share,
      words: sumHoldings(share.lines)
        .filter(({ amount }) => amount !== 0)
        .map((line) => signedAmount(line, COINS))
        .join(', '),
    }))
    .filter(({ words }) => words !== '');
  const shared = shares.filter(({ holder }) => holder === PURSE).map(({ words }) => words);
  const own = shares.filter(({ holder }) => holder !== PURSE);
  const areAlike = own.length > 1 && own.every(({ words }) => words === own[0]?.words);
  const heroes = areAlike
    ? [`${own[0]?.words} each`]
    : own.map(({ name, words }) => `${words} for ${name}`);
  return [...shared, ...heroes].join(' · ');
}

export function campWords({ restoresPercent }: Interaction): string {
  const share = restoresPercent === 100 ? 'all' : `${restoresPercent}% of`;
  return `The living regain ${share} their HP, mana and stamina, once in a run.`;
}
