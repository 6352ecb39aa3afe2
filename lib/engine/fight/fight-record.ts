import { actorsIn, creatureName, type Table } from '../actors';
import type { FightRecord } from '../history';
import { creaturesIn, type Fight } from '../state/fight';
import { isLost } from './outcome';
import { tuningOf } from './tuning';

/** The fight as the ledger keeps it. For one still open, this is the fight so far. */
export function recordOf(table: Table, fight: Fight, at: number): FightRecord {
  const foes = [...creaturesIn(fight), ...fight.clearedAway].filter(
    ({ side, summoned }) => side === 'foes' && !summoned,
  );
  const tuning = tuningOf(table, fight);
  const stakes = tuning === undefined ? undefined : table.rules.stakesOf?.(tuning);
  return {
    kind: 'fight',
    fightId: fight.id,
    plannedId: fight.plannedId,
    ...(fight.place && { place: { ...fight.place } }),
    name: fight.name,
    rounds: fight.round,
    ...(isLost(table, fight) && { isLost: true }),
    heroes: actorsIn(table, fight).flatMap(({ hero, id, name, combatant }) => {
      if (!hero) return [];
      return {
        id,
        name,
        ...(table.rules.gainsXp?.(hero) === false && { forfeitsXp: true as const }),
        ...(combatant?.standing === 'fled' && { hasFled: true as const }),
      };
    }),
    foes: foes.map((foe) => {
      const { xp, coin } = table.rules.describeCreature(table.frozen(foe.block));
      const { id, name: kindName, standing } = foe;
      const extras = {
        ...(coin ? { coin } : {}),
        ...(foe.member && { groupId: foe.member.groupId }),
      };
      return { id, name: creatureName(foe), kindName, xp, standing, ...extras };
    }),
    ...(stakes && { stakes }),
    at,
  };
}
