import { balanceOf, describeAmount, sumHoldings } from '@/lib/engine/ledger/holdings';
import { shareOut } from '@/lib/engine/ledger/share-out';
import { TREASURE_SOURCE } from '@/lib/engine/ledger/treasure';
import { writeReceipt } from '@/lib/engine/ledger/write-receipt';
import { requireSession } from '@/lib/engine/night/session-commands';
import { refuse } from '@/lib/engine/refusal';
import { PURSE, type Holding } from '@/lib/engine/state/party';
import { amountCarried } from '../gear/at-home';
import { houseOf } from '../settings';
import { changeState, stateOf } from '../state';
import type { WhiteboxPlay } from '../types';
import { COINS, coinWords } from './coins';
import type { HaulCommand } from './commands';
import { notYetHome, worthOfAll, type Find } from './haul';
import { percentOf, xpWords } from './share-xp';

interface Brought {
  find: Find;
  /** How much of it got home. */
  worth: number;
}

function broughtOf(waiting: Find[], named: HaulCommand['finds']): Brought[] {
  if (waiting.length === 0) refuse('There is no treasure to bring home.');
  if (!named) return waiting.map((find) => ({ find, worth: find.worth }));
  if (named.length === 0) refuse('Choose something to bring home.');
  if (new Set(named.map(({ source }) => source)).size < named.length) {
    refuse('Each find comes home once.');
  }
  return named.map(({ source, worth }) => {
    const find = waiting.find((each) => each.source === source);
    if (!find) refuse('Some of that has come home already, or has been put back.');
    if (worth !== undefined && worth > find.worth) {
      refuse(`No more than ${coinWords(find.worth)} of “${find.name}” can come home.`);
    }
    return { find, worth: worth ?? find.worth };
  });
}

function broughtWords({ find, worth }: Brought): string {
  const whole = `${find.name}, ${coinWords(find.worth)}`;
  if (worth === find.worth) return whole;
  if (worth === 0) return `${whole}, all lost on the way`;
  return `${whole} − ${coinWords(find.worth - worth)} lost on the way = ${coinWords(worth)}`;
}

/** What leaves the ledger with finds that are wholly lost, as far as it is still carried. */
function lossesOf(play: WhiteboxPlay, lost: Find[]): { changes: Holding[]; working: string[] } {
  const losses = sumHoldings(lost.flatMap(({ held }) => held)).map((found) => {
    const amount = balanceOf(play.state.party, found.holder, found.kind, found.item);
    return { found, gone: Math.min(found.amount, amountCarried(play, { ...found, amount })) };
  });
  const elsewhere = losses
    .filter(({ found, gone }) => gone < found.amount)
    .map(({ found, gone }) => describeAmount({ ...found, amount: found.amount - gone }, COINS));
  return {
    changes: sumHoldings(losses.map(({ found, gone }) => ({ ...found, amount: -gone }))),
    working: elsewhere.map(
      (what) => `${what} had been spent, stowed or handed on, and is not taken`,
    ),
  };
}

/** The coin and goods have been in the ledger since they were found, so only a loss changes them. */
export function bringHome(play: WhiteboxPlay, command: HaulCommand): string {
  const { finds, heroIds, sessionId, show } = command;
  if (sessionId) requireSession(play, sessionId);
  const brought = broughtOf(notYetHome(stateOf(play).haul), finds);
  const copper = worthOfAll(brought);
  const { xpPerGold } = houseOf(play.ruleSettings);
  // A hundred copper make a gold piece.
  const xp = percentOf(copper, xpPerGold);
  const { changes, working } = shareOut(
    play,
    { xp, xpMode: 'split', coin: 0, items: [] },
    { heroIds, coinTo: PURSE, itemsTo: PURSE },
    { kind: 'typed' },
  );
  const lost = brought.filter(({ worth }) => worth === 0).map(({ find }) => find);
  const losses = lossesOf(play, lost);

  const source = TREASURE_SOURCE + play.commandId;
  const rate = `${coinWords(copper)} brought home, at ${xpWords(xpPerGold)} a gp = ${xpWords(xp)}`;
  writeReceipt(play, {
    name: copper > 0 ? `${coinWords(copper)} brought home` : 'Treasure lost on the way',
    reason: copper > 0 ? 'reward' : 'lost',
    changes: [...changes, ...losses.changes],
    working: [...brought.map(broughtWords), rate, ...working, ...losses.working],
    source,
    sessionId,
    show: show && xp > 0,
    mayBeEmpty: true,
  });
  changeState(play, ({ haul }) => {
    const settled = brought.map(({ find, worth }) => ({ source: find.source, worth }));
    const dropped = losses.changes.length > 0 ? lost.map((find) => find.source) : [];
    haul.homecomings.push({ source, brought: settled, dropped, stands: true });
  });
  return copper > 0 ? `bringing ${coinWords(copper)} home` : 'writing off lost treasure';
}
