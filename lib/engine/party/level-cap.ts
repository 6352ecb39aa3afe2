import type { Table } from '../actors';
import { balanceOf } from '../ledger/holdings';
import type { Play } from '../play';
import { refuse } from '../refusal';
import type { Hero } from '../state/party';

/** Null when the campaign allows the level. */
export function whyCapped(level: number, cap: number | null): string | null {
  if (cap === null || level <= cap) return null;
  return `This campaign is capped at level ${cap}. Raise the cap in Settings to go higher.`;
}

/** Someone who was above the cap before it was set keeps their level, and can still be edited. */
export function requireWithinCap(play: Play, sheet: unknown, before?: unknown): void {
  const { level } = play.rules.describeHero(sheet);
  if (before !== undefined && level <= play.rules.describeHero(before).level) return;
  const reason = whyCapped(level, play.settings.levelCap);
  if (reason) refuse(reason);
}

/** How a hero's XP stands against their next level. At the cap it is still counted. */
export function advancementOf(
  { state, rules }: Table,
  hero: Hero,
  cap: number | null,
): { canLevel: boolean; note: string } {
  if (cap !== null && rules.describeHero(hero.sheet).level >= cap) {
    return { canLevel: false, note: `Capped at level ${cap}` };
  }
  return rules.advancement(hero.sheet, balanceOf(state.party, hero.id, 'xp'), cap ?? undefined);
}

export function readyToLevel(table: Table, cap: number | null): Hero[] {
  return table.state.party.heroes.filter(
    (hero) => !hero.fallen && advancementOf(table, hero, cap).canLevel,
  );
}
