import * as z from 'zod';
import { idSchema } from '@/lib/prep/records/fields';
import type { Prize } from '@/lib/prep/records/reward';
import type { Table } from '../actors';
import { defineCommand } from '../command';
import { recordOf } from '../fight/fight-record';
import {
  fightTopic,
  rowsOfKind,
  type FightRecord,
  type FoeRecord,
  type HistoryRow,
} from '../history';
import { sumOf } from '../numbers';
import { record, type Play } from '../play';
import { refuse } from '../refusal';
import { PURSE, shareOf } from '../state/party';
import { formatNumber, listOf } from '../words';
import { formatCoins } from './coins';
import { heroIdsSchema, shareOut } from './share-out';
import { writeReceipt } from './write-receipt';

/** Stands where a foe's id would in a claim. No foe's id lacks a hyphen. */
export const BOUNTY = 'bounty';

export interface Spoils {
  fight: FightRecord;
  isOver: boolean;
  /** The night that a finished fight was filed under. */
  sessionId: string | null;
  unpaid: FoeRecord[];
  /** The unpaid foes who pay unless the GM says otherwise. A lost fight, and those who fled, pay nothing. */
  overcome: FoeRecord[];
  /** What the fight itself has yet to pay, once it is over. */
  bounty: Prize | null;
  /** The bounty of a fight that was won is paid unless the GM says otherwise. */
  isWon: boolean;
  /** Those who took part, are still in the party, and have a share. */
  heroIds: string[];
}

/** A wave that never came is no foe, and a fight with no foe in it, or no hero left, is not won. */
export function isVictory({ foes, isLost }: FightRecord): boolean {
  return !isLost && foes.length > 0 && foes.every(({ standing }) => standing !== 'fighting');
}

export function isOvercome({ isLost }: FightRecord, { standing }: FoeRecord): boolean {
  return !isLost && (standing === 'defeated' || standing === 'surrendered');
}

/** What a fight, open or finished, has yet to pay. `rows` are the live ones on its topic. */
export function spoilsOf(
  table: Table,
  rows: readonly HistoryRow[],
  fightId: string,
): Spoils | null {
  const own = rows.filter(({ topic }) => topic === fightTopic(fightId));
  const open = table.state.fights.find(({ id }) => id === fightId);
  const finished = rowsOfKind(own, 'fight')[0];
  const fight = open ? recordOf(table, open, 0) : finished?.body;
  if (!fight) return null;

  const paid = new Set(rowsOfKind(own, 'claim').map(({ body }) => body.foeId));
  const unpaid = fight.foes.filter(({ id, xp, coin = 0 }) => xp + coin > 0 && !paid.has(id));
  const sharing = table.state.party.heroes.filter(
    (hero) =>
      shareOf(hero) > 0 && fight.heroes.some(({ id, forfeitsXp }) => id === hero.id && !forfeitsXp),
  );
  return {
    fight,
    isOver: !open,
    sessionId: open
      ? (table.state.nights.sessionId ?? open.sessionId)
      : (finished?.sessionId ?? null),
    unpaid,
    overcome: unpaid.filter((foe) => isOvercome(fight, foe)),
    bounty: open || paid.has(BOUNTY) ? null : (fight.stakes?.bounty ?? null),
    isWon: !open && isVictory(fight),
    heroIds: sharing.map(({ id }) => id),
  };
}

/** Whether pressing Award, with nothing overruled, would pay anything. */
export function isOwed({ overcome, bounty, isWon }: Spoils): boolean {
  return overcome.length > 0 || (isWon && bounty !== null);
}

/** Counting every foe that was left standing wins the fight, as their surrender would have. */
export function isWonCounting(spoils: Spoils, counted: readonly FoeRecord[]): boolean {
  const { fight, isOver, isWon, unpaid } = spoils;
  if (isWon || !isOver || fight.isLost) return isWon;
  const standing = unpaid.filter((foe) => foe.standing === 'fighting');
  return standing.length > 0 && standing.every((foe) => counted.includes(foe));
}

/** "225 XP". A fight with stakes scales what its foes are worth, so their own sum would mislead. */
export function nameOfAward({ stakes }: FightRecord, foes: readonly FoeRecord[]): string {
  if (stakes) return 'the spoils';
  return `${formatNumber(sumOf(foes, ({ xp }) => xp))} XP`;
}

function inWords(play: Play, xp: number, coin: number): string {
  const coins = coin > 0 ? [formatCoins(coin, play.rules.coins)] : [];
  return listOf([...(xp > 0 || coin === 0 ? [`${formatNumber(xp)} XP`] : []), ...coins]);
}

/** "5 × Wracker at 25 XP = 125 XP", a line for each kind. */
function addUp(play: Play, foes: readonly FoeRecord[]): string[] {
  const kinds = new Map<string, { foe: FoeRecord; count: number }>();
  for (const foe of foes) {
    const kind = `${foe.xp} ${foe.coin} ${foe.kindName}`;
    kinds.set(kind, { foe, count: (kinds.get(kind)?.count ?? 0) + 1 });
  }
  return [...kinds.values()].map(({ foe: { kindName, xp, coin = 0 }, count }) => {
    const total = inWords(play, count * xp, count * coin);
    return `${count} × ${kindName} at ${inWords(play, xp, coin)} = ${total}`;
  });
}

function prizeFor(foes: readonly FoeRecord[], bounty: Prize | null): Prize {
  const all = [...foes, ...(bounty ? [bounty] : [])];
  return {
    xp: sumOf(all, ({ xp }) => xp),
    xpMode: 'split',
    coin: sumOf(all, ({ coin = 0 }) => coin),
    items: bounty?.items ?? [],
  };
}

export const paySpoils = defineCommand({
  schema: z.object({
    type: z.literal('fight.pay'),
    fightId: idSchema,
    foeIds: z.array(idSchema).optional(),
    bounty: z.boolean().optional(),
    heroIds: heroIdsSchema.optional(),
    show: z.boolean().default(false),
  }),
  topic: ({ fightId }) => fightTopic(fightId),
  run(play, { fightId, foeIds, bounty: paysBounty, heroIds, show }) {
    if (!play.rules.awardsXp(play.settings.rules)) refuse('This campaign does not count XP.');
    const spoils = spoilsOf(play, play.recalled, fightId) ?? refuse('There is no such fight.');
    const { fight, sessionId } = spoils;
    const foes = foeIds ? spoils.unpaid.filter(({ id }) => foeIds.includes(id)) : spoils.overcome;
    const isWon = isWonCounting(spoils, foes);
    const bounty = (paysBounty ?? isWon) ? spoils.bounty : null;
    const claims = [...foes.map(({ id }) => id), ...(bounty ? [BOUNTY] : [])];
    if (claims.length === 0) refuse('No XP is owed: every foe overcome has been paid for.');

    const topic = fightTopic(fightId);
    for (const foeId of claims) {
      const source = `${topic}:${foeId}`;
      record(play, { topic, source, sessionId, body: { kind: 'claim', foeId } });
    }

    const prize = prizeFor(foes, bounty);
    const { changes, working } = shareOut(
      play,
      prize,
      { heroIds: heroIds ?? spoils.heroIds, coinTo: PURSE, itemsTo: PURSE },
      { kind: 'fight', scaling: fight.stakes?.scaling },
    );
    const name = spoils.isOver ? fight.name : `${fight.name}, so far`;
    const forWinning =
      bounty && bounty.xp + bounty.coin > 0
        ? [`For winning: ${inWords(play, bounty.xp, bounty.coin)}`]
        : [];
    const sums = [...addUp(play, foes), ...forWinning, ...working];
    writeReceipt(play, { name, reason: 'fight', changes, working: sums, topic, sessionId, show });
    play.rules.spoilsPaid?.(
      play,
      fightId,
      foes.map(({ id }) => id),
      isWon || bounty !== null,
    );
    return `${nameOfAward(fight, foes)} for ${fight.name}`;
  },
});
