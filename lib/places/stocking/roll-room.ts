// What the dice put in one room.
import { rollDice } from '@/lib/dice';
import { clamp } from '@/lib/engine/numbers';
import { pluralOf } from '@/lib/engine/plurals';
import { capitalised, listOf } from '@/lib/engine/words';
import { groupSchema, type Group } from '@/lib/prep/records/group';
import { MAX_GOLD, type Hoard } from '@/lib/prep/records/hoard';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import type { RandomTable, RoomFill } from '@/lib/prep/records/random-table';
import type { Room } from '@/lib/prep/records/room';
import type { Contents } from '@/lib/prep/records/stocking';
import type { Trap } from '@/lib/prep/records/trap';
import { sectionName } from '../section-name';
import { rollTable, tablesIn, textOf, type TableRoll } from '../tables/roll-table';
import { depthOf, GOLD_PER_TREASURE, goldWords } from './budget';
import { defaultFrequency } from './default-frequency';
import { isSpent } from './fresh-monsters';
import { freshNote } from './fresh-note';
import { goldByGuards } from './guarded-gold';
import { itemise } from './itemise';
import type { Kit } from './kit';
import { isUntouched, standingOf, type StarterSlot } from './section-tables';
import { specialCreatureIds } from './special-creatures';
import { tagsOf } from './tags';
import { rollHidingPlace, rollTrap } from './traps/roll-trap';

const [FREQUENCY, EMPTY_ROOM] = defaultFrequency();

/** Enough that a table with one usable row in twenty still gives it. */
const MOST_TRIES = 200;
const [LONGEST_NAME, LONGEST_LINE, MOST_MEMBERS] = [200, 2000, 20];

/** One room's rolling. */
export interface Job extends Kit {
  room: Room;
  working: string[];
  /** What is said of the groups in the level's other rooms. */
  notes?: readonly string[];
  /** The groups that have been rolled for its section's other rooms. */
  dealt?: readonly Group[];
  /** What went wrong with a table. The room is stocked as far as it can be. */
  problems: Set<string>;
}

function rollOn(job: Job, table: RandomTable): TableRoll {
  const findTable = (id: string): RandomTable | undefined =>
    id === EMPTY_ROOM.id ? EMPTY_ROOM : tablesIn(job.prep)(id);
  const roll = rollTable(table, findTable, job.dice);
  if (roll.problem) job.problems.add(roll.problem);
  return roll;
}

function show(job: Job, { draws }: TableRoll): void {
  job.working.push(...draws.map(({ table, working }) => `${table.name}: ${working.join('; ')}`));
}

function rollFills(job: Job): Set<RoomFill> {
  const { frequencyId } = job.site.sectionOf(job.room);
  const roll = rollOn(job, tablesIn(job.prep)(frequencyId ?? '') ?? FREQUENCY);
  show(job, roll);
  return new Set(roll.draws.flatMap(({ row }) => row.puts));
}

function creaturesOf({ draws }: TableRoll): RosterLine[] {
  return draws.flatMap(({ creatures }) => creatures).filter(({ count }) => count !== '0');
}

/** What the GM wrote is given as the dice fall, however often it comes up. */
export function rollsStarter(job: Job, slot: StarterSlot): boolean {
  return isUntouched(standingOf(job, job.site.sectionOf(job.room), slot));
}

/** A row that holds a special monster is rolled again, and so is a starter's that is spent. */
function rollMonsters(job: Job): TableRoll | null {
  const section = job.site.sectionOf(job.room);
  const table = tablesIn(job.prep)(section.monstersId ?? '');
  if (!table) {
    job.problems.add(`${sectionName(job.site, section)} has no monster table.`);
    return null;
  }
  const barred = specialCreatureIds(job.site);
  const isStarter = rollsStarter(job, 'monsters');
  let usable: TableRoll | null = null;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const roll = rollOn(job, table);
    if (creaturesOf(roll).some(({ creatureId }) => barred.has(creatureId))) continue;
    usable = roll;
    const [first] = roll.draws;
    if (!isStarter || !first || !isSpent(first, job.dealt ?? [])) break;
  }
  if (usable) show(job, usable);
  else job.problems.add(`“${table.name}” gives nothing but special monsters.`);
  return usable;
}

function groupFrom(job: Job, roll: TableRoll): Group | null {
  const members = creaturesOf(roll)
    .slice(0, MOST_MEMBERS)
    .map((line, place) => ({ ...line, id: `m${place + 1}` }));
  const isStarter = rollsStarter(job, 'monsters');
  const text = isStarter ? freshNote(roll, job.notes ?? [], job.dice) : textOf(roll);
  const name = groupName(job, members) || text;
  if (!name) return null;
  return groupSchema.parse({
    kind: 'group',
    id: job.newId(),
    siteId: job.room.siteId,
    roomId: job.room.id,
    name: capitalised(name).slice(0, LONGEST_NAME),
    members,
    mobility: 'mostlyStationary',
    note: name === text && text.length <= LONGEST_NAME ? '' : text.slice(0, LONGEST_LINE),
  });
}

function groupName({ creatureName }: Job, members: RosterLine[]): string {
  const names = members.map(({ name, creatureId, count }) => {
    const one = name || (creatureName(creatureId) ?? creatureId);
    return count === '1' ? one : pluralOf(one);
  });
  return listOf([...new Set(names)]);
}

/** What the creatures list, or else what the rules give for them, or else part of one Treasure. */
function rollGold(job: Job, monsters: TableRoll | null): number {
  const listed = monsters?.draws.findLast(({ row }) => row.treasure)?.row.treasure;
  const byGuards = monsters && !listed ? goldByGuards(job, creaturesOf(monsters)) : null;
  if (byGuards) {
    job.working.push(...byGuards.working);
    return Math.min(byGuards.gold, MAX_GOLD);
  }
  const { total, working } = rollDice(listed ?? `d100 * ${GOLD_PER_TREASURE / 100}`, job.dice);
  job.working.push(`Treasure: ${working} gp`);
  return clamp(total, 0, MAX_GOLD);
}

export function hoardOf(job: Job, gold: number, keeping: Exclude<Hoard['keeping'], 'open'>): Hoard {
  return {
    kind: 'hoard',
    id: job.newId(),
    siteId: job.room.siteId,
    roomId: job.room.id,
    name: `${capitalised(keeping)} treasure`,
    lines: itemise(gold, job.coins, job.dice),
    keeping,
    note: rollHidingPlace(keeping, job.dice),
  };
}

export function trapOf(job: Job, guardsTreasure: boolean): Trap {
  const { site, room } = job;
  const level = site.levelOf(room);
  const tags = tagsOf(level, site.sectionOf(room));
  const trap = rollTrap({ tags, depth: depthOf(site, level), guardsTreasure }, job.rules, job.dice);
  return { kind: 'trap', id: job.newId(), siteId: room.siteId, roomId: room.id, ...trap };
}

export function rollDressing(job: Job): string {
  const table = tablesIn(job.prep)(job.site.sectionOf(job.room).dressingId ?? '');
  if (!table) return '';
  const roll = rollOn(job, table);
  show(job, roll);
  const text = textOf(roll).slice(0, LONGEST_LINE);
  return /^(nothing|none|empty|[-–—])\.?$/i.test(text) ? '' : text;
}

/** Everything but dressing. No more than `goldLeft` is placed. */
export function rollRoom(job: Job, goldLeft: number): Contents {
  const fills = rollFills(job);
  const monsters = fills.has('monster') ? rollMonsters(job) : null;
  const group = monsters && groupFrom(job, monsters);

  const rolled = fills.has('treasure') ? rollGold(job, group && monsters) : 0;
  const gold = Math.min(rolled, Math.max(goldLeft, 0));
  if (gold < rolled) job.working.push(`The budget had ${goldWords(gold)} left`);
  const isTrapped = gold > 0 && !group && (fills.has('trap') || job.dice(2) === 1);
  const unguarded = isTrapped ? 'trapped' : 'hidden';
  return {
    roomId: job.room.id,
    group,
    hoard: gold > 0 ? hoardOf(job, gold, group ? 'guarded' : unguarded) : null,
    trap: isTrapped || fills.has('trap') ? trapOf(job, isTrapped) : null,
    dressing: '',
    shortfall: rolled - gold,
    working: job.working,
  };
}
