import type { RuleSet } from '@/lib/engine/rule-set';
import type { CampaignSettings } from '@/lib/prep/campaign';
import type { PrepIndex, PrepRecord } from '@/lib/prep/records';
import type { Warning } from './reading';

/** The campaign that an import is going into. */
export interface Destination {
  rules: RuleSet;
  settings: CampaignSettings;
  /** Its sessions, sites, tables, NPCs, canon and creatures, with whatever this import has made so far. */
  prep: PrepIndex;
  /** An id that is the same whenever these words are, so that importing again makes no duplicates. */
  idFor(...words: string[]): string;
  /** The creature of this name, singular or plural and in any case: the import's, the campaign's or the library's. */
  creatureIdOf(name: string): string | undefined;
}

/** The records that one table, site or page becomes. The first is the one that the GM opens. */
export interface Made {
  records: PrepRecord[];
  warnings: Warning[];
}
