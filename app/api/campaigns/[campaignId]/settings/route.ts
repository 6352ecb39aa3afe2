import * as z from 'zod';
import { patchSettings } from '@/lib/server/campaigns/patch-settings';
import { campaignRoute } from '@/lib/server/http';

export const PATCH = campaignRoute(
  { body: z.record(z.string(), z.unknown()) },
  ({ campaign, body }) => patchSettings(campaign, body),
);
