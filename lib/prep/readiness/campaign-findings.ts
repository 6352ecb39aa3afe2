import type { TableState } from '@/lib/engine/state/table-state';
import { settingsSchema, type CampaignSettings } from '../campaign';
import type { PrepRecord } from '../records';
import { dismissedKeys } from './dismissals';
import type { Finding } from './finding';
import { judgeBy } from './report';

interface WholeCampaign {
  records: readonly PrepRecord[];
  settings: CampaignSettings;
  state: Pick<TableState, 'progress'>;
}

/**
 * Every finding that has not been dismissed, those on the style of imported text included. Without
 * `isInLibrary`, a creature that is not the campaign's own is taken to be the library's.
 */
export function findingsOfCampaign(
  campaign: WholeCampaign,
  isInLibrary: (creatureId: string) => boolean = () => true,
): Finding[] {
  const records = new Map(campaign.records.map((record) => [record.id, record]));
  const dismissed = dismissedKeys(records);
  const findingsOn = judgeBy({
    records,
    settings: campaign.settings,
    isMissing: (id) => !records.has(id),
    isMissingCreature: (id) => !records.has(id) && !isInLibrary(id),
    learnedIds: new Set(campaign.state.progress.factsLearned.map(({ factId }) => factId)),
    sparesImported: false,
  });
  return campaign.records.flatMap(findingsOn).filter(({ key }) => !dismissed.has(key));
}

/** What one record shows by itself. Whatever it refers to is taken on trust. */
export function findingsOfLoneRecord(record: PrepRecord): Finding[] {
  return judgeBy({
    records: new Map([[record.id, record]]),
    settings: settingsSchema.parse({}),
    isMissing: () => false,
    isMissingCreature: () => false,
    learnedIds: new Set(),
    sparesImported: false,
  })(record);
}
