import type { DiceSource } from '@/lib/dice';
import type { RuleSet } from '@/lib/engine/rule-set';
import type { SiteState } from '@/lib/engine/state/site';
import type { HoardCoin } from '@/lib/prep/campaign';
import type { PrepIndex } from '@/lib/prep/records';
import type { Site } from '../site';

/** All that stocking reads. The browser hands it one for a preview, and the engine for a restock. */
export interface Kit {
  site: Site;
  state: SiteState;
  prep: PrepIndex;
  rules: RuleSet;
  coins: readonly HoardCoin[];
  dice: DiceSource;
  newId(): string;
  /** Undefined for a creature that is in neither the library nor the prep. */
  creatureName(id: string): string | undefined;
}
