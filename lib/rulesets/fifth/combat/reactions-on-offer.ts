import type { ReactionKind } from '../commands';
import { spellNamed } from '../spells/spell-book';
import { isAmended, strikeOf, type Deed } from './deed';
import type { Blow, Latest } from './latest';

export const REACTION_NAMES: Record<ReactionKind, string> = {
  miss: 'Miss',
  halve: 'Halve',
  shield: '+5 AC',
  counter: 'Countered',
};

function suits(deed: Deed, kind: ReactionKind, { key, strike, outcome }: Blow): boolean {
  const { toHit, damage, save } = strikeOf(deed, strike).move;
  if (kind === 'counter' || outcome === 'miss' || isAmended(deed, kind, key)) return false;
  if (kind === 'shield') {
    return toHit !== undefined || spellNamed(deed.casting?.spell ?? '')?.stoppedByShield === true;
  }
  if (outcome === 'saved' && !save?.half) return false;
  return kind === 'miss' || (damage ?? save?.damage) !== undefined;
}

/** The blows that a reaction could amend, the likeliest first: a shield goes up at the first hit. */
export function blowsFor({ deed, blows }: Latest, kind: ReactionKind): Blow[] {
  const suited = blows.filter((blow) => suits(deed, kind, blow));
  return kind === 'shield' ? suited : suited.toSorted((a, b) => b.damage - a.damage);
}

/** Stat blocks call much else magic, and only the GM knows what can be countered. */
export function canCounter({ deed }: Latest): boolean {
  const isMagic = deed.kind === 'spell' || deed.strikes.some(({ move }) => move.magical);
  return (isMagic || deed.summons !== undefined) && !isAmended(deed, 'counter');
}
