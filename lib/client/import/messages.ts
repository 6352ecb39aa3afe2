// What a page and the worker that reads for it say to each other.
import type { ImportPlan } from '@/lib/formats/import/plan';
import type { CampaignSettings } from '@/lib/prep/campaign';
import type { PrepRecord } from '@/lib/prep/records';

export interface ChosenFile {
  /** Within the folder that was chosen. */
  path: string;
  file: File;
}

/** Files, or the text of a paste. */
export type Material = ChosenFile[] | string;

export interface PlanRequest {
  material: Material;
  ruleSet: string;
  settings: CampaignSettings;
  records: PrepRecord[];
  heroNames: string[];
  library: { id: string; name: string }[];
}

export interface Progress {
  step: 'reading' | 'planning';
  done: number;
  of: number;
}

export type Outcome = { plan: ImportPlan } | { campaignZip: File };

export type WorkerMessage =
  { isReady: true } | { progress: Progress } | { outcome: Outcome } | { problem: string };
