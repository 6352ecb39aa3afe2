import type { CampaignSettings } from '../campaign';
import type { PrepIndex } from '../records';

/** What the rules judge by. It may be only part of a campaign, and they keep quiet about the rest. */
export interface Evidence {
  records: PrepIndex;
  settings: Pick<CampaignSettings, 'routesPerFact' | 'mapPromptOpening'>;
  /** True only for an id that is known to name nothing. One that is merely unread is not missing. */
  isMissing(id: string): boolean;
  /** The same for a creature, which may be the library's. */
  isMissingCreature(id: string): boolean;
  /** Facts that the party has learned, which need no more routes. */
  learnedIds: ReadonlySet<string>;
  /** Whether to pass over the style of imported text that the GM has not edited. */
  sparesImported: boolean;
}
