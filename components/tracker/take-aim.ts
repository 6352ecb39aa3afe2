import type { Aim } from '@/components/table/aim';
import { NO_FOCUS, rowIds, selectedIds, type Focus } from '@/components/table/focus';
import { actorsById } from '@/components/table/targets';
import { findActor, isOut, type Table } from '@/lib/engine/actors';

/** Who an attack falls on if the GM just presses Enter: the first opponent still standing. */
function likelyTarget(table: Table, actorId: string): string | null {
  const side = findActor(table, actorId)?.combatant?.side;
  const opponent = actorsById(table, rowIds(table)).find(
    (other) => other.combatant?.side !== side && !isOut(other) && other.vitals.hp > 0,
  );
  return opponent?.id ?? null;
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
  return before.aim?.suitedIds ? NO_FOCUS : { ...before, aim: null };
}

/** What the GM points at once this action is chosen, or its options are changed. */
export function withAim(table: Table, before: Focus, aim: Aim): Focus {
  const isSameActor = before.aim?.actorId === aim.actorId;
  if (aim.suitedIds) {
    const isSameAction = isSameActor && before.aim?.action === aim.action;
    return isSameAction ? { ...before, aim } : suitedFocus(table, before, aim, aim.suitedIds);
  }
  const hasTargets = selectedIds(table, before).some((id) => id !== aim.actorId);
  if (isSameActor || hasTargets) return { ...before, aim };
  return { aim, keptIds: [], cursorId: aim.isArea ? null : likelyTarget(table, aim.actorId) };
}
