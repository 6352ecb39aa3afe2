import { disguised } from '@/lib/prep/recap/true-names';
import { recordsOfKind, type PrepIndex } from '@/lib/prep/records';
import { sameName } from '../words';

/** The alias of the NPC with this very name. Blank when there is none. */
export function aliasOfNpc(prep: PrepIndex, name: string): string {
  const npcs = recordsOfKind(prep, 'npc');
  return npcs.find((npc) => npc.alias && sameName(npc.name, name))?.alias ?? '';
}

/** A name that the GM typed may also hold an NPC's: "Orla", "Orla's hound". Blank if it does not. */
export function aliasForTyped(prep: PrepIndex, name: string): string {
  const masked = aliasOfNpc(prep, name) || disguised(name, recordsOfKind(prep, 'npc'));
  return masked === name ? '' : masked;
}
