import { z } from 'zod';

export const settingsSchema = z.object({
  heroRolls: z.enum(['players', 'app']).default('players'),
  foeRolls: z.enum(['app', 'gm']).default('app'),
  /** How much of a creature's health the players' screen gives away. */
  foeHealth: z.enum(['band', 'exact', 'none']).default('band'),
  rollHitPoints: z.boolean().default(false),
  /** The rule set's own settings, which it checks itself. */
  rules: z.record(z.string(), z.unknown()).default({}),
});

export type CampaignSettings = z.infer<typeof settingsSchema>;

export interface CampaignInfo {
  id: string;
  name: string;
  ruleSet: string;
  settings: CampaignSettings;
}

export interface CampaignList {
  campaigns: {
    id: string;
    name: string;
    ruleSetName: string;
    sessionCount: number;
    createdAt: number;
  }[];
  ruleSets: { id: string; name: string }[];
  samples: { id: string; name: string; summary: string; ruleSetName: string }[];
}
