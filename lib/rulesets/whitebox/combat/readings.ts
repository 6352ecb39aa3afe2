import { OWN_SAVE } from '@/lib/engine/own-save';
import type { RulesPart } from '../types';
import { isStriking } from './attack';
import { hasActed, HELPLESS } from './fighters';
import { sitsOut } from './round';

const HARMFUL = [
  ...HELPLESS,
  'Blinded',
  'Charmed',
  'Deafened',
  'Diseased',
  'Frightened',
  'Poisoned',
  'Prone',
  'Restrained',
  'Slowed',
];
const KINDLY = ['Blessed', 'Hasted', 'Invisible', 'Protected'];

export const combatReadings: RulesPart<
  | 'conditions'
  | 'damageTypes'
  | 'skills'
  | 'saves'
  | 'rollsChances'
  | 'markers'
  | 'atZero'
  | 'roundSeconds'
  | 'sitsOut'
  | 'hasActed'
> = {
  conditions: [
    ...HARMFUL.toSorted().map((name) => ({ name, harmful: true })),
    ...KINDLY.map((name) => ({ name, harmful: false })),
  ],
  damageTypes: ['acid', 'cold', 'fire', 'lightning', 'poison'],
  skills: ['Strength', 'Intelligence', 'Wisdom', 'Dexterity', 'Constitution', 'Charisma'],
  saves: [OWN_SAVE],
  rollsChances: true,
  markers: [],
  atZero: 'Falling',
  roundSeconds: 60,
  sitsOut,
  // Whoever's dice are awaited stays up, so that their weapon's cues are there for the telling.
  hasActed: (table, actor) => hasActed(table, actor) && !isStriking(table, actor),
};
