import type { Table } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { formatCoins } from '@/lib/engine/ledger/coins';
import { balanceOf } from '@/lib/engine/ledger/holdings';
import { coinChange } from '@/lib/engine/ledger/share-out';
import { typedSource, writeReceipt } from '@/lib/engine/ledger/write-receipt';
import { tell, type Play } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { PURSE, type Hero, type Holding } from '@/lib/engine/state/party';
import { counted, whoOf } from '@/lib/engine/words';
import { DAY_MINUTES } from '@/lib/places/clock';
import { sheetOf } from '../hero';
import { changeState, stateOf } from '../state';
import type { PartyCommandOf } from './commands';
import type { Account } from './retinue';

/** One who is only absent tonight is still in service. One in reserve is laid off. */
export function isOnPayroll(hero: Hero): boolean {
  return hero.companion !== null && !hero.fallen && !hero.inReserve && sheetOf(hero).wage > 0;
}

export function debtsOf(table: Pick<Table, 'state'>): Account[] {
  return stateOf(table).retinue.accounts.filter(({ owed }) => owed > 0);
}

function openAccount(accounts: Account[], heroId: string, name: string): Account {
  const known = accounts.find((account) => account.heroId === heroId);
  if (known) return known;
  const account = { heroId, name, owed: 0, days: 0, minutesLeft: 0 };
  accounts.push(account);
  return account;
}

/** Each day of service is owed whole as it begins, at the wage of that moment. */
export function accrueWages(play: Play, minutes: number): void {
  const hirelings = play.state.party.heroes.filter(isOnPayroll);
  if (hirelings.length === 0) return;
  changeState(play, ({ retinue: { accounts } }) => {
    for (const hero of hirelings) {
      const account = openAccount(accounts, hero.id, hero.name);
      const begun = Math.max(0, Math.ceil((minutes - account.minutesLeft) / DAY_MINUTES));
      account.days += begun;
      account.owed += begun * sheetOf(hero).wage;
      account.minutesLeft += begun * DAY_MINUTES - minutes;
    }
  });
}

/** An account follows its hireling's name, and closes once they are gone and owed nothing. */
export function tidyAccounts(play: Play): void {
  const { accounts } = stateOf(play).retinue;
  const tidied = accounts.flatMap((account) => {
    const hero = play.state.party.heroes.find(({ id }) => id === account.heroId);
    if (!hero) return account.owed > 0 ? account : [];
    return hero.name === account.name ? account : { ...account, name: hero.name };
  });
  if (accounts.every((account, place) => account === tidied[place])) return;
  changeState(play, ({ retinue }) => (retinue.accounts = tidied));
}

function clearDebts(play: Play, debts: readonly Account[]): void {
  changeState(play, ({ retinue }) => {
    for (const account of retinue.accounts) {
      const isCleared = debts.some(({ heroId }) => heroId === account.heroId);
      if (isCleared) Object.assign(account, { owed: 0, days: 0 });
    }
  });
}

function employersThenPurse({ state: { party } }: Play, debts: readonly Account[]): Holding[] {
  const left = new Map(party.heroes.map(({ id }) => [id, balanceOf(party, id, 'coin')]));
  return debts.flatMap(({ heroId, owed }) => {
    const employerId = party.heroes.find(({ id }) => id === heroId)?.companion?.employerId;
    if (!employerId) return coinChange(PURSE, -owed);
    const held = left.get(employerId) ?? 0;
    const part = Math.min(owed, held);
    left.set(employerId, held - part);
    return [coinChange(employerId, -part), coinChange(PURSE, part - owed)];
  });
}

function requireDebts(play: Play, heroId: string | undefined): Account[] {
  const debts = debtsOf(play).filter((debt) => heroId === undefined || debt.heroId === heroId);
  return debts.length > 0 ? debts : refuse('No wages are owed.');
}

export function payWages(play: Play, { heroId, payer }: PartyCommandOf<'pay'>): string {
  const debts = requireDebts(play, heroId);
  const who = whoOf(debts, 'hirelings');
  writeReceipt(play, {
    name: `Wages for ${who}`,
    reason: 'spent',
    changes: payer
      ? debts.map(({ owed }) => coinChange(payer, -owed))
      : employersThenPurse(play, debts),
    working: debts.map(
      ({ name, days, owed }) =>
        `${name}, ${counted(days, 'day')}: ${formatCoins(owed, play.rules.coins)}`,
    ),
  });
  clearDebts(play, debts);
  changeState(play, ({ retinue }) =>
    retinue.payments.push({
      source: typedSource(play),
      debts: debts.map(({ heroId, name, owed, days }) => ({ heroId, name, owed, days })),
    }),
  );
  return `paying ${who}`;
}

/** Wages that are taken back are owed again. They can stand once more only while they are owed. */
export function wagesReversed(play: Play, source: string, stands: boolean): void {
  const payment = stateOf(play).retinue.payments.find((each) => each.source === source);
  if (!payment) return;
  const sign = stands ? -1 : 1;
  changeState(play, ({ retinue: { accounts } }) => {
    for (const { heroId, name, owed, days } of payment.debts) {
      const account = openAccount(accounts, heroId, name);
      if (stands && account.owed < owed) {
        refuse(`${name}’s wages have been settled since, so this cannot pay them again.`);
      }
      account.owed += sign * owed;
      account.days = Math.max(0, account.days + sign * days);
    }
  });
}

export function writeOffWages(play: Play, { heroId }: PartyCommandOf<'writeOff'>): string {
  const debts = requireDebts(play, heroId);
  clearDebts(play, debts);
  tell(play, say`${whoOf(debts)}’s wages are written off`);
  return `writing off ${whoOf(debts)}’s wages`;
}
