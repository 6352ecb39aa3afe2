import type { DiceSource } from '@/lib/dice';
import { capitalised } from '@/lib/engine/words';
import type { RoomLook } from '@/lib/prep/records/room';
import { oneOf, percent } from '@/lib/dice/choose';
import { areaOf, type Chamber } from './layout';
import { ADJECTIVES, NOUNS } from './name-lists';

export type Role = 'entrance' | 'hidden' | 'usual';

const TRIES_FOR_A_FRESH_NAME = 40;

export function rollLook(dice: DiceSource, chamber: Chamber, role: Role): RoomLook {
  const { form, width, height } = chamber;
  const usual = form === 'cave' ? 'cave' : 'plain';
  if (role !== 'usual' || areaOf(chamber) <= 9) return usual;
  const isGrand = Math.min(width, height) >= 5 && areaOf(chamber) >= 40;
  if (isGrand && form !== 'cave' && form !== 'ell' && percent(dice, 55)) return 'pillars';
  if (percent(dice, form === 'cave' || form === 'round' ? 14 : 5)) return 'water';
  return percent(dice, 9) ? 'rubble' : usual;
}

function nounsFor(chamber: Chamber, look: RoomLook, role: Role): string[] {
  const { form, width, height } = chamber;
  const area = areaOf(chamber);
  if (role === 'hidden') return NOUNS.hidden;
  if (role === 'entrance') return form === 'cave' ? NOUNS.caveMouth : NOUNS.entrance;
  if (look === 'water') return form === 'cave' ? NOUNS.pool : NOUNS.cistern;
  if (form === 'cave' && area <= 20) return NOUNS.nook;
  if (form === 'cave') return area >= 80 ? NOUNS.cavern : NOUNS.cave;
  if (form === 'round' || form === 'octagon') return NOUNS.round;
  if (form === 'cross' || form === 'apse') return NOUNS.shrine;
  if (area <= 9) return NOUNS.closet;
  if (Math.max(width / height, height / width) > 2.5) return NOUNS.gallery;
  return form === 'box' && area >= 35 ? NOUNS.hall : NOUNS.chamber;
}

function adjectivesFor({ form }: Chamber, look: RoomLook): string[] {
  if (look === 'rubble' || look === 'water') return ADJECTIVES[look];
  return form === 'cave' ? ADJECTIVES.natural : ADJECTIVES.built;
}

/** Names a room for its shape and its look, and repeats a name only when fresh ones run out. */
export function roomNamer(
  dice: DiceSource,
): (chamber: Chamber, look: RoomLook, role: Role) => string {
  const used = new Set<string>();
  return (chamber, look, role) => {
    const nouns = nounsFor(chamber, look, role);
    const unused = nouns.filter((noun) => !used.has(noun));
    const noun = oneOf(dice, unused.length > 0 ? unused : nouns);
    const mayBeBare = unused.length > 0 && look !== 'rubble';
    const describe = (what: string): string =>
      `${oneOf(dice, adjectivesFor(chamber, look))} ${what}`;
    const isBare = mayBeBare && (role !== 'usual' || noun.includes(' ') || percent(dice, 50));
    let name = isBare ? noun : describe(noun);
    for (let tries = 0; used.has(name) && tries < TRIES_FOR_A_FRESH_NAME; tries += 1) {
      name = describe(oneOf(dice, nouns));
    }
    used.add(noun).add(name);
    return capitalised(name);
  };
}
