import { lookUp, type Fields } from '@/lib/engine/fields';
import type { StatBlock } from '@/lib/engine/printed';
import { joined } from '@/lib/engine/words';
import { quoted } from '../notes';
import { at, numberAt, wordsAt, wordsOf } from '../values';
import type { Actor } from './actor';
import { isInUse } from './effects';

const ARMOURS = ['light', 'medium', 'heavy'];
const FORMULAS: Record<string, string> = {
  default: '@attributes.ac.armor + @attributes.ac.dex',
  mage: '13 + @abilities.dex.mod',
  draconic: '13 + @abilities.dex.mod',
  unarmoredMonk: '10 + @abilities.dex.mod + @abilities.wis.mod',
  unarmoredBarb: '10 + @abilities.dex.mod + @abilities.con.mod',
  unarmoredBard: '10 + @abilities.dex.mod + @abilities.cha.mod',
};
const ASIDES: Record<string, string> = { natural: 'natural armor', mage: 'mage armor' };

function armourKindOf(item: Fields): string {
  return wordsAt(item, 'system.type.value') || wordsAt(item, 'system.armor.type');
}

/** Of two suits or two shields, only the first counts. */
export function wornBy(actor: Actor): { suit?: Fields; shield?: Fields } {
  const worn = actor.itemsOfType('equipment').filter((item) => at(item, 'system.equipped'));
  return {
    suit: worn.find((item) => ARMOURS.includes(armourKindOf(item))),
    shield: worn.find((item) => armourKindOf(item) === 'shield'),
  };
}

function valueOf(item: Fields): number {
  const magic = isInUse(item) ? (numberAt(item, 'system.armor.magicalBonus') ?? 0) : 0;
  return (numberAt(item, 'system.armor.value') ?? 0) + magic;
}

export function armourOf(actor: Actor): Pick<StatBlock, 'ac' | 'acNote'> {
  const stored = actor.figure('attributes.ac.flat') ?? actor.figure('attributes.ac.value');
  const calc = actor.words('attributes.ac.calc') || (stored === undefined ? 'default' : 'flat');
  if (calc === 'flat') return { ac: stored };

  const { suit, shield } = wornBy(actor);
  const dex = Math.min(actor.modifier('dex'), numberAt(suit, 'system.armor.dex') ?? Infinity);
  const parts: Record<string, number> = {
    'attributes.ac.armor': suit ? valueOf(suit) : 10,
    'attributes.ac.dex': suit && armourKindOf(suit) === 'heavy' ? 0 : dex,
  };
  const formula = calc === 'custom' ? actor.words('attributes.ac.formula') : lookUp(FORMULAS, calc);
  if (calc !== 'natural' && !formula) {
    actor.notes.add(
      `Its AC is worked out as ${quoted(calc)}, which is not known. Armour stands in.`,
    );
  }
  const base =
    calc === 'natural'
      ? stored
      : actor.total(
          formula || FORMULAS.default,
          (path) => lookUp(parts, path) ?? actor.variables(path),
        );
  const extra = (shield ? valueOf(shield) : 0) + actor.bonus('attributes.ac.bonus');
  const counted = [calc === 'default' || calc === 'custom' ? suit : undefined, shield];
  const names = counted.map((item) => wordsOf(item?.name).toLowerCase());
  return {
    ac: base ? Math.max(base + extra, actor.bonus('attributes.ac.min')) : undefined,
    acNote: joined([lookUp(ASIDES, calc), ...names]),
  };
}
