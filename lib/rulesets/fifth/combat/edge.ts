import type { Actor } from '@/lib/engine/actors';
import type { Edge } from '../commands';
import { suffers } from '../conditions';
import type { Action } from '../creature';

const ATTACKER_HINDERED = ['Blinded', 'Frightened', 'Poisoned', 'Prone', 'Restrained'];
const TARGET_EXPOSED = [
  'Blinded',
  'Paralyzed',
  'Petrified',
  'Restrained',
  'Stunned',
  'Unconscious',
];
const TARGET_ELUSIVE = ['Dodging', 'Invisible'];

export interface ProposedEdge {
  edge: Edge;
  reasons: string[];
}

function among(actor: Actor, whose: string, conditions: readonly string[]): string[] {
  return conditions
    .filter((name) => suffers(actor, name))
    .map((name) => `${whose} ${name.toLowerCase()}`);
}

/** What both sides' conditions imply. Any advantage cancels any disadvantage. */
export function proposeEdge(attacker: Actor, target: Actor, range: Action['range']): ProposedEdge {
  // With no map, a weapon that can also be thrown is taken to be in hand.
  const isClose = range !== 'ranged';
  const helps = [
    ...among(attacker, 'attacker', ['Invisible']),
    ...among(target, 'target', isClose ? [...TARGET_EXPOSED, 'Prone'] : TARGET_EXPOSED),
  ];
  const hinders = [
    ...among(attacker, 'attacker', ATTACKER_HINDERED),
    ...among(target, 'target', isClose ? TARGET_ELUSIVE : [...TARGET_ELUSIVE, 'Prone']),
  ];
  const reasons = [...helps, ...hinders];
  if (helps.length > 0 === hinders.length > 0) return { edge: 'normal', reasons };
  return { edge: helps.length > 0 ? 'advantage' : 'disadvantage', reasons };
}
