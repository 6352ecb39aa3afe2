import type { Inflicted } from './action';
import type { Creature, FoeAction, StatLine } from './creature';
import type { House } from './house';
import { percentUp } from './percent';
import { STATUS_KINDS } from './statuses';
import { TIERS, type Tier } from './tiers';

const CHANCE_CAPS = { soft: 60, control: 50 };

export interface FoeNumbers extends Omit<StatLine, 'hp' | 'hpPercent' | 'fractionPercent'> {
  maxHp: number;
}

export interface StatusChances {
  chance: number;
  /** Against someone who resists frost. It differs only for Frozen. */
  resistedChance: number;
}

function lineAt(creature: Creature, tier: Tier): StatLine {
  const overrides = creature.overrides.filter(({ tiers }) => tiers.includes(tier));
  return Object.assign({}, creature, ...overrides);
}

/** A foe's numbers follow from its tier alone. With an action, the damage is that action's. */
export function foeNumbers(
  creature: Creature,
  tier = creature.tier,
  action?: FoeAction,
): FoeNumbers {
  const line = lineAt(creature, tier);
  const step = TIERS[tier];
  const fraction = action?.fractionPercent ?? line.fractionPercent;
  return {
    maxHp: percentUp(percentUp(line.hp, step.hpPercent), line.hpPercent),
    ac: line.ac + step.ac,
    attack: line.attack + step.attack,
    die: action?.dice || line.die,
    damageBonus: line.damageBonus + percentUp(step.damage, fraction),
    initiative: line.initiative,
    attacks: line.attacks,
    regeneration: line.regeneration,
    outgoingPercent: line.outgoingPercent,
  };
}

export function raisedChance(percent: number, increase: number, cap: number): number {
  return percent === 0 ? 0 : percent + Math.min(increase, Math.max(0, cap - percent));
}

/** As written, which is how a hero's always stand. */
export function writtenChances({ name, chance, resistedChance }: Inflicted): StatusChances {
  if (name !== 'Frozen') return { chance, resistedChance: chance };
  return { chance, resistedChance: Math.min(chance, resistedChance ?? Math.floor(chance / 2)) };
}

export function foeChances(status: Inflicted, tier: Tier, house: House): StatusChances {
  const written = writtenChances(status);
  const kind = STATUS_KINDS[status.name];
  if (status.isFixed || (kind !== 'soft' && kind !== 'control')) return written;

  const increases = house.tiers[tier];
  const chance = raisedChance(written.chance, increases[kind], CHANCE_CAPS[kind]);
  if (status.name !== 'Frozen') return { chance, resistedChance: chance };
  const resisted = raisedChance(
    status.resistedChance ?? written.resistedChance,
    increases.resistedFreeze,
    CHANCE_CAPS[kind],
  );
  return { chance, resistedChance: Math.min(resisted, chance) };
}
