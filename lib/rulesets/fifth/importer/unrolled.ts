import { listOf } from '@/lib/engine/words';
import { ACTION_LISTS, type Action, type Creature } from '../creature';

const HIGHER_LEVEL = /\blevel\s\d\sversion\b/i;
const AN_ATTACK = /^(?:melee|ranged)\b[a-z ]{0,30}\battack\b|^[^.]{0,40}\d to hit\b/i;
const DICE = /\dd\d/i;

function lacksRoll({ text, toHit, options }: Action): boolean {
  return toHit === undefined && !options && AN_ATTACK.test(text);
}

function lacksDamage({ text, toHit, damage, save, effect }: Action): boolean {
  return toHit !== undefined && !damage && !save && !effect && DICE.test(text);
}

/** A sentence for each kind of thing that its text promises, and that the tracker will not roll. */
export function unrolledIn(creature: Creature): string[] {
  const entries = ACTION_LISTS.flatMap((list) => creature[list] ?? []);
  const named = (test: (entry: Action) => boolean): string =>
    listOf(entries.filter(test).map(({ name }) => name));
  return [
    entries.some(({ text }) => HIGHER_LEVEL.test(text)) &&
      'A spell that it casts as a higher “level version” is rolled at its usual level.',
    entries.some(lacksRoll) && `No attack roll could be read in ${named(lacksRoll)}.`,
    entries.some(lacksDamage) && `No damage could be read in ${named(lacksDamage)}.`,
  ].filter((note) => note !== false);
}
