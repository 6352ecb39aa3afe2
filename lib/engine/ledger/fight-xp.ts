import { z } from 'zod';
import { idSchema } from '@/lib/prep/records/fields';
import type { Table } from '../actors';
import { defineCommand } from '../command';
import { recordOf } from '../fight/end-fight';
import {
  fightTopic,
  rowsOfKind,
  type FightRecord,
  type FoeRecord,
  type HistoryRow,
} from '../history';
import { record } from '../play';
import { refuse } from '../refusal';
import { PURSE, shareOf } from '../state/party';
import { formatNumber } from '../words';
import { heroIdsSchema, shareOut } from './share-out';
import { writeReceipt } from './write-receipt';

export interface Spoils {
  fight: FightRecord;
  isOver: boolean;
  /** The night that a finished fight was filed under. */
  sessionId: string | null;
  unpaid: FoeRecord[];
  /** The unpaid foes who pay unless the GM says otherwise. Those who fled are left to the GM. */
  overcome: FoeRecord[];
  /** Those who took part, are still in the party, and have a share. */
  heroIds: string[];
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
  const unpaid = fight.foes.filter(({ id, xp }) => xp > 0 && !paid.has(id));
  const sharing = table.state.party.heroes.filter(
    (hero) => shareOf(hero) > 0 && fight.heroes.some(({ id }) => id === hero.id),
  );
  return {
    fight,
    isOver: !open,
    sessionId: open
      ? (table.state.nights.sessionId ?? open.sessionId)
      : (finished?.sessionId ?? null),
    unpaid,
    overcome: unpaid.filter(
      ({ standing }) => standing === 'defeated' || standing === 'surrendered',
    ),
    heroIds: sharing.map(({ id }) => id),
  };
}

/** "5 × Wracker at 25 XP = 125 XP", a line for each kind. */
function addUp(foes: readonly FoeRecord[]): string[] {
  const kinds = new Map<string, { foe: FoeRecord; count: number }>();
  for (const foe of foes) {
    const kind = `${foe.xp} ${foe.kindName}`;
    kinds.set(kind, { foe, count: (kinds.get(kind)?.count ?? 0) + 1 });
  }
  return [...kinds.values()].map(
    ({ foe: { kindName, xp }, count }) =>
      `${count} × ${kindName} at ${formatNumber(xp)} XP = ${formatNumber(count * xp)} XP`,
  );
}

export const payFightXp = defineCommand({
  schema: z.object({
    type: z.literal('fight.payXp'),
    fightId: idSchema,
    foeIds: z.array(idSchema).optional(),
    heroIds: heroIdsSchema.optional(),
    show: z.boolean().default(false),
  }),
  topic: ({ fightId }) => fightTopic(fightId),
  run(play, { fightId, foeIds, heroIds, show }) {
    if (!play.rules.awardsXp(play.settings.rules)) refuse('This campaign does not count XP.');
    const spoils = spoilsOf(play, play.recalled, fightId) ?? refuse('There is no such fight.');
    const foes = foeIds ? spoils.unpaid.filter(({ id }) => foeIds.includes(id)) : spoils.overcome;
    if (foes.length === 0) refuse('No XP is owed: every foe overcome has been paid for.');

    const topic = fightTopic(fightId);
    const { sessionId } = spoils;
    for (const { id: foeId } of foes) {
      record(play, {
        topic,
        source: `${topic}:${foeId}`,
        sessionId,
        body: { kind: 'claim', foeId },
      });
    }

    const xp = foes.reduce((sum, foe) => sum + foe.xp, 0);
    const { changes, working } = shareOut(
      play,
      { xp, xpMode: 'split', coin: 0, items: [] },
      { heroIds: heroIds ?? spoils.heroIds, coinTo: PURSE, itemsTo: PURSE },
    );
    const name = spoils.isOver ? spoils.fight.name : `${spoils.fight.name}, so far`;
    const sums = [...addUp(foes), ...working];
    writeReceipt(play, { name, reason: 'fight', changes, working: sums, topic, sessionId, show });
    return `${formatNumber(xp)} XP for ${spoils.fight.name}`;
  },
});
