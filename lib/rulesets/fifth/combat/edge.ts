import type { Actor } from '@/lib/engine/actors';
import type { Edge } from '../commands';
import { isIncapacitated, sufferedAmong } from '../conditions';
import type { Ability, Move } from '../creature';
import type { Effect } from '../effect';
import { effectsOn, exhaustionOf } from '../effects/borne';
import { EXHAUSTED } from '../effects/exhaustion';
import type { Hazard } from '../guard';
import { advantageFrom, traitThat } from '../guards/guarding';
import { traitsOf } from '../stats';

const ATTACKER_HINDERED = ['Blinded', 'Frightened', 'Poisoned', 'Prone', 'Restrained'];
export const MOTIONLESS = ['Paralyzed', 'Petrified', 'Stunned', 'Unconscious'];
const TARGET_EXPOSED = ['Blinded', 'Restrained', ...MOTIONLESS];
const HELD_FAST = ['Grappled', 'Restrained'];

export const EDGE_NOTATION = { advantage: ' adv', normal: '', disadvantage: ' dis' };

export interface ProposedEdge {
  edge: Edge;
  reasons: string[];
}

/** Any advantage cancels any disadvantage. */
function weigh(helps: string[], hinders: string[]): ProposedEdge {
  const reasons = [...helps, ...hinders];
  if (helps.length > 0 === hinders.length > 0) return { edge: 'normal', reasons };
  return { edge: helps.length > 0 ? 'advantage' : 'disadvantage', reasons };
}

function among(actor: Actor, whose: string, conditions: readonly string[]): string[] {
  return sufferedAmong(actor, conditions).map((name) => `${whose} ${name}`);
}

/** Dodging is lost on whoever cannot act or move. */
function dodge(actor: Actor): string[] {
  return isIncapacitated(actor) || sufferedAmong(actor, HELD_FAST).length > 0 ? [] : ['Dodging'];
}

function effectsWhere(actor: Actor, fits: (effect: Effect) => boolean): string[] {
  return effectsOn(actor).flatMap(({ effect }) => (fits(effect) ? effect.name : []));
}

function unseen(actor: Actor, whose: string): string[] {
  const isByNature = traitThat(actor, ({ invisible }) => invisible);
  return isByNature ? [`${whose} invisible`] : among(actor, whose, ['Invisible']);
}

function weariness({ vitals }: Actor): string[] {
  return exhaustionOf(vitals) >= EXHAUSTED.attacksAndSaves ? ['exhausted'] : [];
}

/** With no map, a weapon that can also be thrown is taken to be in hand, and its target adjacent. */
export function isClose(range: Move['range']): boolean {
  return range !== 'ranged';
}

/** What both sides' conditions and effects imply. */
export function proposeEdge(attacker: Actor, target: Actor, range: Move['range']): ProposedEdge {
  const leaning = (edge: Edge): string[] => [
    ...effectsWhere(attacker, ({ attacks }) => attacks === edge),
    ...effectsWhere(target, ({ attacked }) => attacked === edge),
  ];
  const helps = [
    ...unseen(attacker, 'attacker'),
    ...among(target, 'target', isClose(range) ? [...TARGET_EXPOSED, 'Prone'] : TARGET_EXPOSED),
    ...leaning('advantage'),
  ];
  const hinders = [
    ...among(attacker, 'attacker', ATTACKER_HINDERED),
    ...among(target, 'target', [...dodge(target), ...(isClose(range) ? [] : ['Prone'])]),
    ...unseen(target, 'target'),
    ...leaning('disadvantage'),
    ...weariness(attacker),
  ];
  return weigh(helps, hinders);
}

export interface Circumstances {
  magical?: boolean;
  /** Names an advantage that the save itself brings. */
  boon?: string;
  /** What it is against. */
  hazards?: readonly Hazard[];
}

/** A death save has no ability. */
export function edgeOnSave(
  actor: Actor,
  ability: Ability | null,
  { magical = false, boon, hazards = [] }: Circumstances = {},
): ProposedEdge {
  const leaning = (edge: Edge): string[] =>
    effectsWhere(actor, ({ saves }) => ability !== null && saves?.[ability] === edge);
  const resistsMagic =
    magical && traitsOf(actor).some(({ grants }) => grants === 'magicResistance');
  const guard = ability && advantageFrom(actor, ability, magical ? [...hazards, 'magic'] : hazards);
  const helps = [
    ...(boon ? [boon] : []),
    ...(guard ? [guard] : []),
    ...(resistsMagic ? ['Magic Resistance'] : []),
    ...(ability === 'dex' ? sufferedAmong(actor, dodge(actor)) : []),
    ...leaning('advantage'),
  ];
  const hinders = [
    ...(ability === 'dex' ? sufferedAmong(actor, ['Restrained']) : []),
    ...leaning('disadvantage'),
    ...weariness(actor),
  ];
  return weigh(helps, hinders);
}

/** What a prompt adds, so that a player with real dice is told: ", with advantage and Bless". */
export function withWords(edge: Edge, names: readonly string[]): string {
  const all = [...(edge === 'normal' ? [] : [edge]), ...names];
  return all.length === 0 ? '' : `, with ${all.join(' and ')}`;
}
