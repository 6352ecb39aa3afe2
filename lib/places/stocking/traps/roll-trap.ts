import type { DiceSource } from '@/lib/dice';
import { oneOf } from '@/lib/dice/choose';
import { clamp } from '@/lib/engine/numbers';
import { OWN_SAVE, PLAIN_SAVE_DC } from '@/lib/engine/own-save';
import type { Rulebook } from '@/lib/engine/rule-set';
import { sameName } from '@/lib/engine/words';
import type { Tag } from '@/lib/prep/records/front';
import { trapSchema, type Trap } from '@/lib/prep/records/trap';
import { HIDING_PLACES } from './hiding-places';
import { HOARD_TRAPS } from './hoard-traps';
import { ROOM_TRAPS } from './room-traps';
import { ANY_BUILDERS, BUILDERS } from './trap-builders';
import type { TrapDesign } from './trap-design';
import { inWordsOf } from './trap-terms';

export interface TrapPlace {
  tags: readonly Tag[];
  depth: number;
  /** It is set on a hoard, and not on the room. */
  guardsTreasure: boolean;
}

export type RolledTrap = Omit<Trap, 'kind' | 'id' | 'siteId' | 'roomId'>;

/** Below this, traps get no worse. */
const DEEPEST = 14;

function hasTag(tags: readonly Tag[], name: string): boolean {
  return tags.some((tag) => sameName(tag.name, name));
}

/** One that suits a tag is twice as likely as one that suits anywhere. The rest never come up. */
function designsFor({ tags, guardsTreasure }: TrapPlace): TrapDesign[] {
  return (guardsTreasure ? HOARD_TRAPS : ROOM_TRAPS).flatMap((design) => {
    if (!design.suits) return [design];
    return design.suits.some((name) => hasTag(tags, name)) ? [design, design] : [];
  });
}

function buildersFor({ tags }: TrapPlace): readonly string[] {
  const suited = Object.entries(BUILDERS).flatMap(([name, all]) => (hasTag(tags, name) ? all : []));
  return suited.length > 0 ? suited : ANY_BUILDERS;
}

function damageDice(force: NonNullable<TrapDesign['force']>, depth: number): string {
  return { light: `${depth}d4`, solid: `${depth}d6`, heavy: `${depth + 1}d6` }[force];
}

export function trapFrom(
  design: TrapDesign,
  place: TrapPlace,
  rules: Rulebook,
  dice: DiceSource,
): RolledTrap {
  const { name, tell, trigger, avoidance, resets, force, success, failure, ends } = design;
  const { skill, save, damageType, condition, hasPassive } = inWordsOf(rules, design.terms);
  const depth = clamp(place.depth, 1, DEEPEST);
  const dc = 10 + Math.floor(depth / 2) + dice(3);
  // Where dangers have no DCs, a trap is disarmed by saying how, and the only roll is the save.
  const hasDcs = save !== OWN_SAVE;
  return {
    name,
    note: hasDcs ? `${tell} ${trigger}` : `${tell} ${trigger} If they work it out: ${success}.`,
    builder: oneOf(dice, buildersFor(place)),
    resets,
    avoidance,
    check: trapSchema.shape.check.parse({
      passive: hasPassive ? dc + 2 : null,
      attempt: hasDcs ? { using: skill, dc } : null,
      save: { using: save, dc: hasDcs ? dc : PLAIN_SAVE_DC },
      damage: force ? `${damageDice(force, depth)} ${damageType}`.trim() : '',
      halfOnSuccess: force === 'heavy',
      condition,
      success: hasDcs ? success : '',
      failure,
      ends,
    }),
  };
}

export function rollTrap(place: TrapPlace, rules: Rulebook, dice: DiceSource): RolledTrap {
  return trapFrom(oneOf(dice, designsFor(place)), place, rules, dice);
}

/** Where a hoard lies, in a sentence that suits how it is kept. */
export function rollHidingPlace(keeping: keyof typeof HIDING_PLACES, dice: DiceSource): string {
  return oneOf(dice, HIDING_PLACES[keeping]);
}
