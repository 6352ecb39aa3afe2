import * as z from 'zod';
import { sameName } from '@/lib/engine/words';

export const STATUS_NAMES = [
  'Burning',
  'Poison',
  'Exposed',
  'Dazzled',
  'Sundered',
  'Frozen',
  'Locked',
  'Goat',
  'Captive',
  'Briar Balm',
  'Rage',
  'Growth',
  'Flight',
  'Aura',
  'Defend',
  'Vanish',
  'Guard',
  'Shield Wall',
] as const;

export const statusNameSchema = z.enum(STATUS_NAMES, 'That is no status of these rules.');

export type StatusName = z.infer<typeof statusNameSchema>;

/**
 * A soft status hampers, and a control status costs turns. A boon helps. A stance is a boon that
 * lasts until its user's next turn.
 */
export type StatusKind = 'soft' | 'control' | 'boon' | 'stance';

export const STATUS_KINDS: Record<StatusName, StatusKind> = {
  Burning: 'soft',
  Poison: 'soft',
  Exposed: 'soft',
  Dazzled: 'soft',
  Sundered: 'soft',
  Frozen: 'control',
  Locked: 'control',
  Goat: 'control',
  Captive: 'control',
  'Briar Balm': 'boon',
  Rage: 'boon',
  Growth: 'boon',
  Flight: 'boon',
  Aura: 'boon',
  Defend: 'stance',
  Vanish: 'stance',
  Guard: 'stance',
  'Shield Wall': 'stance',
};

const LOSES_TURNS = 'Loses its turns. Frozen, Locked and Goat run down together.';

/** Free of figures, since those are house values. */
export const STATUS_TEXTS: Record<StatusName, string> = {
  Burning: 'Takes damage as its turn starts, before anything can heal it.',
  Poison: 'Takes damage as its turn starts, after regeneration and before Briar Balm.',
  Exposed: 'Attacks on it are more likely to hit.',
  Dazzled: 'Its attacks are less likely to hit.',
  Sundered: 'Its AC is lower.',
  Frozen: LOSES_TURNS,
  Locked: LOSES_TURNS,
  Goat: LOSES_TURNS,
  Captive: 'Loses its turns, unless its captor is out of the fight when one starts.',
  'Briar Balm': 'Heals as its turn starts, if it lives through Burning and Poison.',
  Rage: 'The damage that it deals is multiplied.',
  Growth: 'The damage that it deals is multiplied.',
  Flight: 'Attacks on it are less likely to hit.',
  Aura: 'Its AC is higher.',
  Defend:
    'Its AC is higher until its next turn, and some effects do less. It does not add to Vanish.',
  Vanish: 'Its AC is higher until its next turn. It does not add to Defend.',
  Guard: "Its AC is higher until its guard's next turn. It does not add to Shield Wall.",
  'Shield Wall': "Its AC is higher until the wall's holder's next turn. It does not add to Guard.",
};

export function statusNamed(name: string): StatusName | undefined {
  return STATUS_NAMES.find((known) => sameName(known, name));
}

export function isHarmful(name: StatusName): boolean {
  return STATUS_KINDS[name] === 'soft' || STATUS_KINDS[name] === 'control';
}
