// A section's tables. Starters follow its tags until the GM edits them, and are then the GM's own.
import { changed, created, type Change } from '@/lib/prep/change';
import { hashOf } from '@/lib/prep/readiness/fingerprint';
import { recordsOfKind } from '@/lib/prep/records';
import type { RandomTable } from '@/lib/prep/records/random-table';
import type { Section } from '@/lib/prep/records/site';
import { tablesIn } from '../tables/roll-table';
import { depthOf } from './budget';
import type { Kit } from './kit';
import type { StarterTables } from './starters/starter-tables';
import { tagsOf, tagWords } from './tags';

export type StarterSlot = 'monsters' | 'dressing' | 'wandering';
export type Slot = 'frequency' | StarterSlot;

export const STARTER_SLOTS: StarterSlot[] = ['monsters', 'dressing', 'wandering'];
export const SLOTS: Slot[] = ['frequency', ...STARTER_SLOTS];

/** A `stale` table is a starter for tags, a depth or special monsters that have since changed. */
export type Standing = 'missing' | 'starter' | 'stale' | 'own';

type Shelf = Pick<Kit, 'site' | 'prep'>;

export function tableOf({ prep }: Shelf, section: Section, slot: Slot): RandomTable | undefined {
  return tablesIn(prep)(section[`${slot}Id`] ?? '');
}

/** Fields are named one by one, so that a new one does not make every stored starter look edited. */
function hashOfRows({ dice, rows }: RandomTable): number {
  const written = rows.map(({ from, to, text, creatures, tableIds, puts, treasure }) => {
    const lines = creatures.map((line) => {
      const { creatureId, name, count, floor, ceiling, side, visibility, alias, tactics } = line;
      return [creatureId, name, count, floor, ceiling, side, visibility, alias, tactics];
    });
    return [from, to, text.trim(), lines, tableIds, puts, treasure];
  });
  return hashOf(JSON.stringify([dice, written]));
}

function hashOfOrder(site: Shelf['site'], section: Section, slot: StarterSlot): number {
  const level = site.levels.find(({ id }) => id === section.levelId);
  if (!level) return 0;
  const tags = tagsOf(level, section).map((tag) => `${tag.aspect} ${tagWords(tag)}`);
  const specials = site.groups
    .filter(({ isSpecial }) => isSpecial && slot !== 'dressing')
    .flatMap(({ members }) => members.map(({ creatureId }) => creatureId));
  return hashOf(JSON.stringify([tags.sort(), depthOf(site, level), specials.sort()]));
}

export function standingOf(shelf: Shelf, section: Section, slot: Slot): Standing {
  const table = tableOf(shelf, section, slot);
  if (!table) return 'missing';
  const { starter } = table;
  const isBorrowed = SLOTS.some((other) => other !== slot && section[`${other}Id`] === table.id);
  if (slot === 'frequency' || starter?.section !== section.id) return 'own';
  if (starter.rows !== hashOfRows(table) || (isBorrowed && slot !== 'monsters')) return 'own';
  return starter.order === hashOfOrder(shelf.site, section, slot) ? 'starter' : 'stale';
}

export function isUntouched(standing: Standing): boolean {
  return standing === 'starter' || standing === 'stale';
}

/** Those that a roll makes first. */
export function slotsDue(shelf: Shelf, section: Section): StarterSlot[] {
  return STARTER_SLOTS.filter((slot) =>
    ['missing', 'stale'].includes(standingOf(shelf, section, slot)),
  );
}

/** The tables that a starter's monsters roll for what they are doing, by their fresh ids. */
function takingDoings(
  { prep }: Shelf,
  section: Section,
  fresh: StarterTables,
): Map<string, Change> {
  const doings = (['folkDoing', 'beastsDoing'] as const).flatMap((part) => {
    const table = fresh[part];
    if (!table) return [];
    // They stand in no slot, so `order` says which of the two each is.
    const starter = { section: section.id, order: hashOf(part), rows: hashOfRows(table) };
    const old = recordsOfKind(prep, 'randomTable').find(
      (each) =>
        each.starter?.section === section.id &&
        each.starter.order === starter.order &&
        each.starter.rows === hashOfRows(each),
    );
    const change = old
      ? changed(old, { dice: table.dice, rows: table.rows, starter })
      : created({ ...table, starter });
    return [[table.id, change] as const];
  });
  return new Map(doings);
}

/** An untouched starter is rewritten where it stands. A table of the GM's is only ever set aside. */
export function takingStarters(
  shelf: Shelf,
  section: Section,
  fresh: StarterTables,
  slots: readonly StarterSlot[],
): Change[] {
  const kept = (slot: StarterSlot): RandomTable | undefined =>
    slots.includes(slot) && !isUntouched(standingOf(shelf, section, slot))
      ? undefined
      : tableOf(shelf, section, slot);
  // One starter may roll another, and must name the table that stands in that slot.
  const ids = new Map(STARTER_SLOTS.map((slot) => [fresh[slot].id, kept(slot)?.id]));
  const doings = slots.includes('monsters') ? [...takingDoings(shelf, section, fresh)] : [];
  for (const [freshId, { id }] of doings) ids.set(freshId, id);
  const chosen: Partial<Section> = {};

  const tables = slots.map((slot) => {
    const rows = fresh[slot].rows.map((row) => ({
      ...row,
      tableIds: row.tableIds.map((id) => ids.get(id) ?? id),
    }));
    const table = { ...fresh[slot], rows };
    const order = hashOfOrder(shelf.site, section, slot);
    const starter = { section: section.id, order, rows: hashOfRows(table) };
    const old = kept(slot);
    if (old) return changed(old, { dice: table.dice, rows, starter });
    chosen[`${slot}Id`] = table.id;
    return created({ ...table, starter });
  });
  tables.push(...doings.map(([, change]) => change));
  return Object.keys(chosen).length > 0 ? [...tables, changed(section, chosen)] : tables;
}

/** A copy, so that sounds and events can be added to it without their turning up in rooms. */
export function copyingToWandering(
  shelf: Shelf,
  section: Section,
  copy: Pick<RandomTable, 'id' | 'name'>,
): Change[] {
  const monsters = tableOf(shelf, section, 'monsters');
  if (!monsters) return [];
  const rows = monsters.rows.map((row) => ({ ...row, treasure: '' }));
  const fields = { dice: monsters.dice, rows, note: '', starter: undefined };
  const old = tableOf(shelf, section, 'wandering');
  if (old && isUntouched(standingOf(shelf, section, 'wandering'))) return [changed(old, fields)];
  return [
    created({ kind: 'randomTable', ...copy, ...fields }),
    changed(section, { wanderingId: copy.id }),
  ];
}
