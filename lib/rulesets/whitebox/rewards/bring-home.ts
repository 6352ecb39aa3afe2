import { shareOut } from '@/lib/engine/ledger/share-out';
import { TREASURE_SOURCE } from '@/lib/engine/ledger/treasure';
import { writeReceipt } from '@/lib/engine/ledger/write-receipt';
import { requireSession } from '@/lib/engine/night/session-commands';
import { refuse } from '@/lib/engine/refusal';
import { PURSE } from '@/lib/engine/state/party';
import { houseOf } from '../settings';
import { changeState, stateOf } from '../state';
import type { WhiteboxPlay } from '../types';
import { coinWords } from './coins';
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

/** Pays XP alone. The coin and goods have been in the ledger since they were found. */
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

  const source = TREASURE_SOURCE + play.commandId;
  const rate = `${coinWords(copper)} brought home, at ${xpWords(xpPerGold)} a gp = ${xpWords(xp)}`;
  writeReceipt(play, {
    name: copper > 0 ? `${coinWords(copper)} brought home` : 'Treasure lost on the way',
    reason: 'reward',
    changes,
    working: [...brought.map(broughtWords), rate, ...working],
    source,
    sessionId,
    show: show && xp > 0,
    mayBeEmpty: true,
  });
  changeState(play, ({ haul }) => {
    const settled = brought.map(({ find, worth }) => ({ source: find.source, worth }));
    haul.homecomings.push({ source, brought: settled, stands: true });
  });
  return copper > 0 ? `bringing ${coinWords(copper)} home` : 'writing off lost treasure';
}
