import type { Receipt, ReceiptLine } from '../history';
import { say } from '../events';
import { nightBeingPlayed } from '../night/tonight';
import { record, tell, type Play } from '../play';
import { refuse } from '../refusal';
import { PURSE, type Holding } from '../state/party';
import { balanceOf, describeAmount, holderName, purseInWords, sumHoldings } from './holdings';

export interface Entry {
  name: string;
  reason: Receipt['reason'];
  changes: readonly Holding[];
  working?: string[];
  /** What pays. A typed entry has none, and is keyed by its command. */
  source?: string;
  topic?: string;
  /** The night that it belongs to, when that is not the one under way. */
  sessionId?: string | null;
  /** Puts it on the players' screen. */
  show?: boolean;
  /** Keeps a record even if no balance changes, as of a check that was failed. */
  mayBeEmpty?: boolean;
}

export function typedSource({ commandId }: Play): string {
  return `entry:${commandId}`;
}

function checkedLine(play: Play, change: Holding): ReceiptLine {
  const { party } = play.state;
  const name = holderName(play, change.holder) ?? refuse('That hero is no longer in the party.');
  const isGoods = change.kind === 'coin' || change.kind === 'item';
  if (isGoods && change.holder !== PURSE && !play.rules.economy.heroesHoldGoods) {
    refuse(`Coin and items belong to ${purseInWords(play.rules)}, not to one hero.`);
  }
  const held = balanceOf(party, change.holder, change.kind, change.item);
  const words = (amount: number): string => describeAmount({ ...change, amount }, play.rules.coins);
  if (held + change.amount < 0) {
    const who = change.holder === PURSE ? purseInWords(play.rules) : name;
    refuse(`That takes ${words(-change.amount)}, and ${who} has ${held ? words(held) : 'none'}.`);
  }
  if (!Number.isSafeInteger(held + change.amount)) refuse(`${name} cannot hold that much.`);
  return { ...change, holderName: name };
}

/** The only way that a balance changes, so balances always equal the sum of the live receipts. */
export function writeReceipt(play: Play, entry: Entry): Receipt {
  const { name, reason, working = [], source = typedSource(play), topic = source } = entry;
  const { party, nights } = play.state;
  const lines = sumHoldings(entry.changes).map((change) => checkedLine(play, change));
  if (lines.length === 0 && !entry.mayBeEmpty) {
    refuse('That comes to nothing. Give an amount or an item.');
  }

  party.holdings = sumHoldings([...party.holdings, ...lines]);
  const body: Receipt = { kind: 'receipt', name, reason, lines, working, at: play.time };
  const isBookkeeping = reason === 'opening' || reason === 'correction';
  const sessionId =
    entry.sessionId ?? (isBookkeeping ? nights.sessionId : nightBeingPlayed(play.prep, nights));
  const receiptId = record(play, { topic, source, sessionId, body });
  if (entry.show) play.output.cue = { kind: 'reward', receiptId };

  const told = lines.map((line) => `${line.holderName}: ${describeAmount(line, play.rules.coins)}`);
  tell(play, say`In the ledger: ${name}`, { working: [...working, ...told] });
  play.rules.balancesChanged?.(play);
  return body;
}
