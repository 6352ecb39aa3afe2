import { requireActor, type Table } from '../actors';
import type { Fight, Slot } from '../state/fight';
import { whoOf } from '../words';

export function slotName(table: Table, fight: Fight, slot: Slot): string {
  const marker = fight.markers.find(({ id }) => id === slot.id);
  return marker?.name ?? slot.name ?? whoOf(slot.members.map((id) => requireActor(table, id)));
}
