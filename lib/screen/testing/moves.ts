import { actorsIn } from '@/lib/engine/actors';
import type { TestTable } from '@/lib/engine/testing/test-table';

/** A move on a table. Its two numbers choose who, and how much. */
type Move = (table: TestTable, who: number, size: number) => void;

const pick = (list, number) => list[number % list.length];
const everyone = (table) => actorsIn(table, table.fight);
const seen = (table) => everyone(table).filter(({ combatant }) => combatant.visibility === 'shown');
const seenFoes = (table) => seen(table).filter(({ hero }) => !hero);
const unseen = (table) =>
  everyone(table).filter(({ combatant }) => combatant.visibility !== 'shown');
const masked = (table) => seenFoes(table).filter(({ combatant }) => combatant.alias !== '');

/** Gives the command for one of these people, if there are any. */
function on(among, command): Move {
  return (table, who, size) => {
    const actor = pick(among(table), who);
    if (actor) table.attempt({ targetIds: [actor.id], ...command(size, actor, table) });
  };
}

const set = (among, changes) =>
  on(among, (size) => ({ type: 'actor.set', changes: changes(size) }));
const damage = (among) => on(among, (size) => ({ type: 'actor.damage', amount: `${size}` }));
const heal = (among) => on(among, (size) => ({ type: 'actor.heal', amount: `${size}` }));
const remove = (among) => on(among, () => ({ type: 'fight.remove' }));
const flee = (among) => set(among, () => ({ standing: 'fled' }));

function add(details): Move {
  return (table, who, size) => {
    const creature = pick(['wracker', 'shade'], who);
    table.add(creature, size, { alias: pick(['', '', 'Shape'], who), ...details });
  };
}

function move(among): Move {
  return on(among, (size, { id }, table) => {
    const beforeId = pick(seen(table), size).id;
    return { type: 'fight.move', id, beforeId };
  });
}

const next: Move = (table) => table.next();

/** What everyone at the table sees happen. No hero dies of it, so someone always has a turn. */
export const OPEN_MOVES: Record<string, Move> = {
  next,
  nextAgain: next,
  add: add({}),
  damage: damage(seenFoes),
  heal: heal(seen),
  flee: flee(seenFoes),
  remove: remove(seenFoes),
  hide: set(seenFoes, () => ({ visibility: 'hidden' })),
  move: move(seen),
  initiative: set(seen, (initiative) => ({ initiative })),
  afflict: on(seen, (size) => ({ type: 'condition.add', name: pick(['Dazed', 'Slowed'], size) })),
  attack: on(seenFoes, (size, { id }, table) => ({
    type: 'rules',
    command: { type: 'act', actorId: id, action: 1, targetIds: table.ids('Pim'), edge: 'normal' },
  })),
};

/** What only the GM knows of. */
export const SECRET_MOVES: Record<string, Move> = {
  trueName: set(masked, (size) => ({ name: pick(['Wracker', 'Shade', 'Lich'], size) })),
  ac: set(seenFoes, (ac) => ({ ac })),
  tempHpAndBack(table, who, size) {
    set(seenFoes, () => ({ tempHp: size }))(table, who, size);
    set(seenFoes, () => ({ tempHp: 0 }))(table, who, size);
  },
  hpWithinItsBandAndBack(table, who, size) {
    const foe = pick(seenFoes(table), who);
    if (!foe) return;
    // A whole multiple of both keeps the band.
    for (const times of [size, 1]) {
      const changes = { maxHp: foe.maxHp * times, hp: foe.vitals.hp * times };
      table.do({ type: 'actor.set', targetIds: [foe.id], changes });
    }
  },
  addHidden: add({ visibility: 'hidden' }),
  addLurking: add({ visibility: 'untilActs', count: 2 }),
  addWaiting: add({ wave: { round: null } }),
  addHiddenWave: (table, who, size) =>
    add({ visibility: 'hidden', wave: { round: table.fight.round + 1 } })(table, who, size),
  damageHidden: damage(unseen),
  killHidden: on(unseen, () => ({ type: 'actor.damage', amount: '99' })),
  healHidden: heal(unseen),
  fleeHidden: flee(unseen),
  removeHidden: remove(unseen),
  moveHidden: move(unseen),
  changeHidden: set(unseen, (size) => ({
    initiative: size,
    alias: pick(['Wracker', 'Shape', ''], size),
    side: pick(['party', 'foes'], size),
  })),
  afflictHidden: on(unseen, () => ({ type: 'condition.add', name: 'Prone' })),
  secretCondition: on(everyone, (rounds) => ({
    type: 'condition.add',
    name: `Cursed ${rounds}`,
    secret: true,
    duration: { kind: 'rounds', rounds },
  })),
  note: on(
    (table) => seen(table).filter(({ vitals }) => vitals.conditions.some(({ secret }) => !secret)),
    (size, { vitals }) => {
      const { name } = vitals.conditions.find(({ secret }) => !secret);
      return { type: 'condition.add', name, note: `DC ${size}` };
    },
  ),
  roll: (table, _, size) => table.do({ type: 'dice.roll', notation: `${size}d6 # morale` }),
  check(table, who, dc) {
    table.prepare({ kind: 'check', id: 'lie', name: 'Lie', attempt: { using: 'Insight', dc } });
    const rollers = [{ id: pick(everyone(table), who).id }];
    table.do({ type: 'check.run', checkId: 'lie', step: 'attempt', rollers });
  },
  renameFight: (table, _, size) => table.do({ type: 'fight.set', name: `Trap ${size}` }),
};
