import { createContext, use } from 'react';
import type { Rulebook } from '@/lib/engine/rule-set';
import type { CampaignInfo } from '@/lib/prep/campaign';
import type { TableQueue } from './table-queue';

export interface OpenCampaign extends CampaignInfo {
  rules: Rulebook;
  /** Where its routes start. */
  api: string;
  /** Where its pages start. */
  home: string;
  /** The page on which this table's fight is run. */
  tracker: string;
  /** The table is a throwaway one: there is no screen, no ledger, and prep is only read. */
  isRehearsal: boolean;
  queue: TableQueue;
}

export const CampaignContext = createContext<OpenCampaign | null>(null);

export function useCampaign(): OpenCampaign {
  const campaign = use(CampaignContext);
  if (!campaign) throw new Error('This belongs inside a campaign.');
  return campaign;
}
