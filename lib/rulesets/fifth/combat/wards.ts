import { findActor, type Actor, type Table } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import { notesOn } from '../effects/borne';
import type { Hazard } from '../guard';
import { titleOf, wardAgainst } from '../guards/guarding';
import { conditionsOf, hazardsOfSave } from '../guards/hazards';
import { ongoingSpells } from '../spells/casting';
import { spellNamed } from '../spells/spell-book';
import type { SpellRule } from '../spells/spell-rule';
import type { FifthPlay } from '../types';
import { strikeOf, type Deed } from './deed';
import type { Saving } from './tasks';

/** Where a deed meets the traits that guard its target. */

/** The spell that a deed casts or, for an area's aside, the one that is being kept up. */
function spellOf(table: Table, deed: Deed): { rule: SpellRule; slot: number } | undefined {
  const { casting, kind, name, actorId } = deed;
  const rule = casting && spellNamed(casting.spell);
  if (rule) return { rule, slot: casting.slot };
  const caster = kind === 'aside' ? findActor(table, actorId) : undefined;
  return caster && ongoingSpells(caster).find((each) => each.rule.name === name);
}

/** Returns whether a trait keeps the deed's spell off the target, and says so if one does. */
export function wardsOff(play: FifthPlay, deed: Deed, target: Actor): boolean {
  const spell = target.id === deed.actorId ? undefined : spellOf(play, deed);
  const ward = spell && wardAgainst(target, spell.rule, spell.slot);
  if (!ward) return false;
  tell(play, say`${deed.name} has no effect on ${target}`, {
    working: [`${titleOf(ward)}: ${ward.text}`],
  });
  return true;
}

function hazardsOfCondition(target: Actor, name: string): Hazard[] {
  const condition = target.vitals.conditions.find((each) => each.name === name);
  if (!condition) return [];
  const isSpell = notesOn(condition).magical && spellNamed(name);
  return [...conditionsOf(condition), ...(isSpell ? (['spell'] as const) : [])];
}

/** What a save is against, for the traits that give advantage on some. */
export function hazardsAtStake(table: Table, target: Actor, stake: Saving['stake']): Hazard[] {
  if (stake.kind === 'shakeOff') return hazardsOfCondition(target, stake.condition);
  if (stake.kind !== 'blow') return [];
  const { deed, strike } = stake;
  return [
    ...hazardsOfSave(strikeOf(deed, strike).move, spellOf(table, deed) !== undefined),
    ...(deed.from?.ends ? hazardsOfCondition(target, deed.from.condition) : []),
  ];
}
