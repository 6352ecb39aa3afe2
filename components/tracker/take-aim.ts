import type { Aim } from '@/components/table/aim';
import { NO_FOCUS, rowIds, selectedIds, type Focus } from '@/components/table/focus';
import { actorsById } from '@/components/table/targets';
import { findActor, isOut, type Actor, type Table } from '@/lib/engine/actors';

/** Those on one side who are still in the fight, in the order of turns. */
export function sideOf(
  table: Table,
  actorId: string | undefined,
  side: 'opponents' | 'allies',
): Actor[] {
  const own = findActor(table, actorId ?? '')?.combatant?.side ?? 'foes';
  return actorsById(table, rowIds(table)).filter(
    (other) => (other.combatant?.side === own) === (side === 'allies') && !isOut(other),
  );
}

/**
 * Who an attack falls on if the GM just presses Enter: of the opponents still standing, the one
 * most lately attacked, or else the first. A dozen kobolds mostly go for the same hero.
 */
function likelyTarget(
  table: Table,
  actorId: string,
  attackedIds: readonly string[],
): string | null {
  const standing = sideOf(table, actorId, 'opponents').filter(({ vitals }) => vitals.hp > 0);
  const ids = standing.map(({ id }) => id);
  return attackedIds.findLast((id) => ids.includes(id)) ?? ids[0] ?? null;
}

/** The next row of the side that is being swept, or this one if it is the last. */
export function sweptOn(table: Table, { actorId, sweeps }: Aim, rowId: string): string {
  const rows = rowIds(table);
  const side = sweeps ? sideOf(table, actorId, sweeps) : [];
  return side.find(({ id }) => rows.indexOf(id) > rows.indexOf(rowId))?.id ?? rowId;
}

function sweepingFocus(table: Table, before: Focus, aim: Aim, side: 'opponents' | 'allies'): Focus {
  if (before.aim?.action === aim.action && before.aim.actorId === aim.actorId)
    return { ...before, aim };
  // The last action's own guess at a target is no pick of the GM's.
  const picked = before.aim ? before.keptIds : selectedIds(table, before);
  const keptIds = picked.filter((id) => id !== aim.actorId || picked.length > 1);
  const first = sideOf(table, aim.actorId, side).find(({ id }) => !keptIds.includes(id));
  return { aim, keptIds, cursorId: first?.id ?? null };
}

/** Where an action starts out that knows whom it suits. A fitting pick of the GM's own stands. */
function suitedFocus(table: Table, before: Focus, aim: Aim, suitedIds: string[]): Focus {
  if (aim.isArea) return { aim, keptIds: suitedIds, cursorId: null };
  const [picked, ...others] = selectedIds(table, before);
  const isOwnPick =
    others.length === 0 && picked !== aim.actorId && picked !== before.aim?.suitedIds?.[0];
  const kept = isOwnPick ? suitedIds.find((id) => id === picked) : undefined;
  return { aim, keptIds: [], cursorId: kept ?? suitedIds[0] ?? null };
}

/** Targets that the action picked for itself go with it. */
export function withoutAim(before: Focus): Focus {
  if (before.aim?.suitedIds) return NO_FOCUS;
  return { ...before, aim: null, ...(before.aim?.sweeps && { cursorId: null }) };
}

/** What the GM points at once this action is chosen, or its options are changed. */
export function withAim(
  table: Table,
  before: Focus,
  aim: Aim,
  attackedIds: readonly string[] = [],
): Focus {
  if (aim.sweeps) return sweepingFocus(table, before, aim, aim.sweeps);
  const isSameActor = before.aim?.actorId === aim.actorId;
  if (aim.suitedIds) {
    const isSameAction = isSameActor && before.aim?.action === aim.action;
    return isSameAction ? { ...before, aim } : suitedFocus(table, before, aim, aim.suitedIds);
  }
  if (aim.isOnSelf) return { ...before, aim };
  const selected = selectedIds(table, before);
  const isSameKind = isSameActor && !before.aim?.suitedIds && before.aim?.sweeps !== 'allies';
  const stands = before.aim
    ? isSameKind && selected.length > 0
    : selected.some((id) => id !== aim.actorId);
  if (stands) return { ...before, aim };
  return {
    aim,
    keptIds: [],
    cursorId: aim.isArea ? null : likelyTarget(table, aim.actorId, attackedIds),
  };
}

export function withAllPicked(before: Focus, ids: readonly string[]): Focus {
  const others = before.keptIds.filter((id) => !ids.includes(id));
  const hasAll = ids.every((id) => before.keptIds.includes(id));
  return { ...before, keptIds: hasAll ? others : [...others, ...ids], cursorId: null };
}
