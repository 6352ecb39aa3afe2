import { listOf, ordinal } from '@/lib/engine/words';
import { shortAbilityName } from '../creature';
import type { Guard, Hazard } from '../guard';

const HAZARD_NAMES: Partial<Record<Hazard, string>> = { spell: 'spells' };

function advantageInWords({ against, abilities }: NonNullable<Guard['advantage']>): string {
  const saves = abilities ? `${listOf(abilities.map(shortAbilityName))} saves` : 'saves';
  const hazards = against.map((hazard) => HAZARD_NAMES[hazard] ?? hazard);
  return `advantage on ${saves} against ${listOf(hazards)}`;
}

/** What the tracker applies of it by itself. Empty when it only reminds the GM. */
export function guardInWords(guard: Guard): string {
  const { absorbs, ignoresSpellsUpTo, advantage } = guard;
  const phrases = [
    guard.evades && 'no damage on a Dex save for half, and half on a failure',
    absorbs && `${absorbs} damage heals it`,
    ignoresSpellsUpTo &&
      `ignores hostile spells cast at ${ordinal(ignoresSpellsUpTo)} level or lower`,
    guard.ignoresRays && 'ignores magic missile, lines and ranged spell attacks',
    guard.keepsForm && 'cannot be transformed by a spell',
    advantage && advantageInWords(advantage),
    guard.sleepless && 'passed over by the sleep spell',
    guard.invisible && 'counts as invisible in attacks',
    guard.neverHeals && 'regains no HP',
  ];
  return phrases.filter(Boolean).join(', ');
}
