import { addTo } from '../grouping';
import { sumOf } from '../numbers';
import type { CreatureCombatant, Fight } from '../state/fight';

/** How many there are before they come round again. */
const COLOURS = 8;

/** A to Z, then AA, AB and so on. */
export function letterFor(mark: number): string {
  const letter = String.fromCharCode(65 + (mark % 26));
  return mark < 26 ? letter : letterFor(Math.floor(mark / 26) - 1) + letter;
}

export function colourOf({ mark, firstColour = 0 }: CreatureCombatant): number {
  return (firstColour + (mark ?? 0)) % COLOURS;
}

/** A new kind's colours run on from those in use, and no two kinds have the same A. */
function freshColour(lettered: NonNullable<Fight['lettered']>): number {
  const given = sumOf(lettered, ({ count }) => count);
  const taken = new Set(lettered.map(({ firstColour = 0 }) => firstColour));
  const inTurn = Array.from({ length: COLOURS }, (_, step) => (given + step) % COLOURS);
  return inTurn.find((colour) => !taken.has(colour)) ?? given % COLOURS;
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

  // By name, since where the hidden stand in the list must not decide who gets which colour.
  for (const [name, group] of [...alike].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (group.every(({ mark }) => mark !== null)) continue;
    const lettered = fight.lettered ?? [];
    const kind = lettered.find((each) => each.name === name);
    const given = kind?.count ?? 0;
    if (group.length === 1 && given === 0) continue;

    let count = Math.max(given, ...group.map(({ mark }) => (mark ?? -1) + 1));
    const firstColour = kind ? (kind.firstColour ?? 0) : freshColour(lettered);
    for (const creature of group.filter(({ mark }) => mark === null)) {
      Object.assign(creature, { mark: count++, firstColour });
    }
    fight.lettered = [
      ...lettered.filter((each) => each.name !== name),
      { name, count, firstColour },
    ];
  }
}
