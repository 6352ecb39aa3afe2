// The ledger says who owns a thing. This says how much of it they have left behind.
import type { Table } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { balanceOf, describeAmount, sameAccount } from '@/lib/engine/ledger/holdings';
import { tell, type Play } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import type { Holding } from '@/lib/engine/state/party';
import type { PartyCommandOf } from '../party/commands';
import { changeState, stateOf } from '../state';

export function amountCarried(table: Pick<Table, 'state'>, held: Holding): number {
  const atHome = stateOf(table).retinue.atHome.find((left) => sameAccount(left, held));
  return Math.max(0, held.amount - (atHome?.amount ?? 0));
}

function move(play: Play, holdings: readonly Holding[], isAtHome: boolean): void {
  changeState(play, ({ retinue }) => {
    const others = retinue.atHome.filter(
      (left) => !holdings.some((held) => sameAccount(held, left)),
    );
    retinue.atHome = isAtHome ? [...others, ...holdings.map((held) => ({ ...held }))] : others;
  });
}

export function stow(play: Play, { holder, item, isAtHome }: PartyCommandOf<'stow'>): string {
  const account = { holder, kind: item === null ? 'coin' : 'item', item: item ?? '' };
  const held = play.state.party.holdings.find((each) => sameAccount(each, account));
  if (!held) refuse(`They hold no ${item ?? 'coin'}.`);
  move(play, [held], isAtHome);
  const what = describeAmount(held, play.rules.coins);
  tell(play, say`${isAtHome ? 'Left at home' : 'Taken along'}: ${what}`);
  return isAtHome ? `leaving ${what} at home` : `taking ${what} along`;
}

export function coinCarried(table: Pick<Table, 'state'>): Holding[] {
  const { holdings } = table.state.party;
  return holdings.filter((held) => held.kind === 'coin' && amountCarried(table, held) > 0);
}

export function stowCoin(play: Play): string {
  const carried = coinCarried(play);
  if (carried.length === 0) refuse('Nobody is carrying any coin.');
  move(play, carried, true);
  tell(play, say`Everyone’s coin is left at home`);
  return 'leaving the coin at home';
}

/** What is spent comes first from what is carried, and only then from what is at home. */
export function limitWhatIsAtHome(play: Play): void {
  const { atHome } = stateOf(play).retinue;
  const held = ({ holder, kind, item }: Holding): number =>
    balanceOf(play.state.party, holder, kind, item);
  if (atHome.every((left) => left.amount <= held(left))) return;
  changeState(play, ({ retinue }) => {
    retinue.atHome = atHome
      .map((left) => ({ ...left, amount: Math.min(left.amount, held(left)) }))
      .filter(({ amount }) => amount > 0);
  });
}
