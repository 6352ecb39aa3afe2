import { envelopeSchema } from '@/lib/formats/table-update';
import { campaignRoute } from '@/lib/server/http';
import { previewCommand } from '@/lib/server/table/preview-command';

export const POST = campaignRoute(
  { body: envelopeSchema.pick({ command: true }) },
  ({ campaign, body }) => previewCommand(campaign, body.command),
);
