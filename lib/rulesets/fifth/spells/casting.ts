import type { Actor } from '@/lib/engine/actors';
import { counterOf, limitOf, slotKey, spellLimitOf } from '../counters';
import {
  ACTION_LISTS,
  abilityModifier,
  type Action,
  type Creature,
  type Spellcasting,
} from '../creature';
import { notesOn } from '../effects/borne';
import type { HeroSheet } from '../hero';
import { actionsOf, ownStats } from '../stats';
import { spellNamed } from './spell-book';
import type { Caster } from './spell-move';
import type { SpellRule } from './spell-rule';

const HIGHEST_LEVEL = 9;
const BASE_DC = 8;
/** The spellcasting modifier of someone whose DC is not known. */
const USUAL_MODIFIER = 3;

/** One level at which a spell can be cast, and the counter that it draws on, if any. */
export interface CastingWay {
  slot: number;
  key?: string;
}

export interface Casting {
  /** It is on their stat block or among their saved spells. */
  isKnown: boolean;
  caster: Caster;
  /** Nobody gave their DC, so the usual one for their level stands in. */
  isAssumed: boolean;
  /** Those that they can pay for, the lowest first. */
  ways: CastingWay[];
  /** What it would take if nothing were spent. */
  usual: CastingWay;
}

function proficiency(level: number): number {
  return 2 + Math.floor((Math.max(level, 1) - 1) / 4);
}

function fromDc(level: number, dc = BASE_DC + proficiency(level) + USUAL_MODIFIER): Caster {
  return { dc, toHit: dc - BASE_DC, modifier: dc - BASE_DC - proficiency(level), level };
}

function creatureCaster(
  block: Creature,
  casting: Spellcasting | undefined,
  given?: number,
): Caster {
  const rank = Math.max(1, Math.ceil(block.cr));
  const own = casting?.ability && abilityModifier(block.abilities[casting.ability]);
  const derived = own === undefined ? undefined : BASE_DC + proficiency(rank) + own;
  const caster = fromDc(rank, given ?? casting?.dc ?? derived);
  return {
    dc: caster.dc,
    toHit: (given === undefined ? casting?.toHit : undefined) ?? caster.toHit,
    modifier: own ?? caster.modifier,
    level: casting?.level ?? rank,
  };
}

function levelsFrom({ level }: SpellRule): number[] {
  if (level === 0) return [0];
  return Array.from({ length: HIGHEST_LEVEL - level + 1 }, (_, above) => level + above);
}

/** Where no slots are counted, any level is free. */
function slotWays(rule: SpellRule, slots: readonly number[]): CastingWay[] {
  const counted = levelsFrom(rule).filter((slot) => (slots[slot - 1] ?? 0) > 0);
  if (counted.length === 0) return levelsFrom(rule).map((slot) => ({ slot }));
  return counted.map((slot) => ({ slot, key: slotKey(slot) }));
}

function castingTraits(actor: Actor): Action[] {
  const stats = ownStats(actor);
  return ACTION_LISTS.flatMap((list) => actionsOf(stats, list)).filter(
    ({ spellcasting }) => spellcasting,
  );
}

type Basis = Omit<Casting, 'ways' | 'usual'> & { all: CastingWay[] };

function heroBasis(
  { level, spellDc, spells = [], slots = [] }: HeroSheet,
  rule: SpellRule,
  dc?: number,
): Basis {
  return {
    isKnown: spells.some((name) => spellNamed(name) === rule),
    caster: fromDc(level, dc ?? spellDc),
    isAssumed: spellDc === undefined,
    all: slotWays(rule, slots),
  };
}

function creatureBasis(actor: Actor, block: Creature, rule: SpellRule, dc?: number): Basis {
  const traits = castingTraits(actor);
  const listings = traits.flatMap((trait) =>
    (trait.spellcasting?.spells ?? [])
      .filter(({ name }) => spellNamed(name) === rule)
      .map((spell) => ({ trait, spell })),
  );
  const casting = (listings[0]?.trait ?? traits[0])?.spellcasting;
  const all = listings.flatMap(({ trait, spell }): CastingWay[] => {
    const key = (spellLimitOf(spell) ?? limitOf(trait))?.key;
    if (key) return [{ slot: rule.level, key }];
    return spell.uses ? [{ slot: rule.level }] : slotWays(rule, trait.spellcasting?.slots ?? []);
  });
  return {
    isKnown: listings.length > 0,
    caster: creatureCaster(block, casting, dc),
    isAssumed: casting?.dc === undefined && casting?.ability === undefined,
    all: all.length > 0 ? all : slotWays(rule, casting?.slots ?? []),
  };
}

/** Anyone may cast anything, since the GM overrules the stat block. `dc` stands in for their own. */
export function castingFor(actor: Actor, rule: SpellRule, dc?: number): Casting {
  const stats = ownStats(actor);
  const { all, ...basis } =
    stats.kind === 'hero'
      ? heroBasis(stats.sheet, rule, dc)
      : creatureBasis(actor, stats.block, rule, dc);
  const ways = all.filter(({ key }) => counterOf(actor, key)?.left !== 0);
  return { ...basis, ways, usual: all[0] ?? { slot: rule.level } };
}

/** The way asked for or, failing one that can be paid for, the one that would be overdrawn. */
export function wayAt({ ways, usual }: Casting, slot: number | undefined): CastingWay {
  if (slot === undefined) return ways[0] ?? usual;
  const isSlot = usual.key?.startsWith('slot:');
  return (
    ways.find((way) => way.slot === slot) ??
    (isSlot ? { slot, key: slotKey(slot) } : { ...usual, slot })
  );
}

export function spellsOf(actor: Actor): SpellRule[] {
  const stats = ownStats(actor);
  const names =
    stats.kind === 'hero'
      ? (stats.sheet.spells ?? [])
      : castingTraits(actor).flatMap(
          ({ spellcasting }) => spellcasting?.spells.map(({ name }) => name) ?? [],
        );
  return [...new Set(names.flatMap((name) => spellNamed(name) ?? []))];
}

export interface Ongoing {
  rule: SpellRule;
  slot: number;
  /** Of the concentration on it, if it takes any. */
  key?: string;
}

/** The spells that someone is keeping up. */
export function ongoingSpells({ vitals }: Actor): Ongoing[] {
  return vitals.conditions.flatMap((condition) => {
    const { casting, key } = notesOn(condition);
    const rule = casting && spellNamed(casting.spell);
    return rule ? { rule, slot: casting.slot, key } : [];
  });
}
