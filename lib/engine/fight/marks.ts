import { addTo } from '../grouping';
import type { CreatureCombatant, Fight } from '../state/fight';

/** A to Z, then AA, AB and so on. */
export function letterFor(mark: number): string {
  const letter = String.fromCharCode(65 + (mark % 26));
  return mark < 26 ? letter : letterFor(Math.floor(mark / 26) - 1) + letter;
}

export function publicName(creature: CreatureCombatant): string {
  return creature.alias || creature.name;
}

/**
 * Letters look-alikes. Only those that players can see take part, and by the name that players
 * know, so that a letter or a gap in the letters never hints at a secret. A letter is never used
 * twice, because it is on a miniature.
 */
export function assignMarks(fight: Fight): void {
  const alike = new Map<string, CreatureCombatant[]>();
  for (const creature of [...fight.clearedAway, ...fight.combatants]) {
    if (creature.kind !== 'creature') continue;
    if (creature.visibility !== 'shown' && creature.mark === null) continue;
    const name = publicName(creature).toLowerCase();
    addTo(alike, name, creature);
  }

  for (const [name, group] of alike) {
    if (group.every(({ mark }) => mark !== null)) continue;
    const lettered = fight.lettered ?? [];
    const given = lettered.find((each) => each.name === name)?.count ?? 0;
    if (group.length === 1 && given === 0) continue;

    let count = Math.max(given, ...group.map(({ mark }) => (mark ?? -1) + 1));
    for (const creature of group) creature.mark ??= count++;
    fight.lettered = [...lettered.filter((each) => each.name !== name), { name, count }];
  }
}
