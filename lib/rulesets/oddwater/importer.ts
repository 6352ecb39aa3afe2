import { checked } from '@/lib/engine/parse-once';
import type { Importer } from '@/lib/engine/printed';
import { clipped, damageOf, deedsOf, essentialsOf, orGuess } from '@/lib/engine/printed-figures';
import { listOf } from '@/lib/engine/words';
import { improvise } from './bestiary';
import { creatureSchema, type Creature } from './creature';
import { PHYSICAL } from './elements';
import { heroSheetSchema, type HeroSheet } from './hero';
import { sketchOf, withSketch } from './reskin/sketch';

const MOST_ATTACKS = 9;

/** No other tool writes Oddwater, so everything here is another game's figures, taken as they stand. */
export const importer: Importer<Creature, HeroSheet> = {
  creature(printed) {
    const notes = [
      'Its HP, AC, XP and attacks are taken as they stand, and may not suit Oddwater.',
    ];
    const { blows, others } = deedsOf(printed);
    const essentials = essentialsOf(printed, notes);
    const plain = improvise({ name: 'Imported', hp: 1, ac: 10, xp: 0 });
    const base = checked(creatureSchema, { ...plain, ...essentials, isImprovised: false });
    const kept = blows.filter(({ damage, onHit }) => damage || !onHit).slice(0, MOST_ATTACKS);
    const attacks = kept.map((blow) => {
      const { name, toHit } = blow;
      return { name, toHit, dice: damageOf(blow, notes) ?? '0', damageType: PHYSICAL };
    });
    const left = [
      ...[...blows.filter((blow) => !kept.includes(blow)), ...others].map(({ name }) => name),
      ...kept.filter(({ onHit }) => onHit).map(({ name }) => `what else ${name} does`),
      ...kept.filter(({ count }) => count > 1).map(({ name }) => `more than one ${name} a round`),
    ];
    if (left.length > 0) notes.push(`Left out: ${listOf(left)}.`);
    const sketch = { ...sketchOf(base), type: clipped(printed.type ?? '', 40, 'Its type', notes) };
    return { value: withSketch(base, attacks.length > 0 ? { ...sketch, attacks } : sketch), notes };
  },
  hero(printed) {
    const notes = ['Their HP, AC and attack are taken as base figures, which levels then add to.'];
    const sheet = {
      calling: clipped(printed.calling ?? '', 40, 'Their class', notes),
      level: orGuess(printed.level, 1, 'level', notes),
      baseHp: orGuess(printed.maxHp, 10, 'HP', notes),
      baseAc: orGuess(printed.ac, 10, 'AC', notes),
      baseAttack: printed.toHit,
      initiative: printed.initiative,
    };
    return { value: checked(heroSheetSchema, sheet), notes };
  },
};
