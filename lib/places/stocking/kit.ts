import type { DiceSource } from '@/lib/dice';
import type { Rulebook } from '@/lib/engine/rule-set';
import type { SiteState } from '@/lib/engine/state/site';
import type { HoardCoin } from '@/lib/prep/campaign';
import type { Change } from '@/lib/prep/change';
import type { PrepIndex } from '@/lib/prep/records';
import { findSite, type Site } from '../site';

/** All that stocking reads. The browser hands it one for a preview, and the engine for a restock. */
export interface Kit {
  site: Site;
  state: SiteState;
  prep: PrepIndex;
  rules: Rulebook;
  /** The campaign's settings for its rule set. */
  ruleSettings: unknown;
  coins: readonly HoardCoin[];
  dice: DiceSource;
  newId(): string;
  /** Undefined for a creature that is in neither the library nor the prep. */
  creatureName(id: string): string | undefined;
  /** As the campaign has it. 0 for a creature that is unknown. */
  creatureXp(id: string): number;
}

/** As it will be once these changes are saved. */
export function kitAfter(kit: Kit, changes: readonly Change[]): Kit {
  if (changes.length === 0) return kit;
  const prep = new Map(kit.prep);
  for (const { id, after: record } of changes) if (record) prep.set(id, record);
  return { ...kit, prep, site: findSite(prep, kit.site.record.id) ?? kit.site };
}
