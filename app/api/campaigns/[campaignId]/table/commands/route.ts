import { envelopeSchema } from '@/lib/formats/table-update';
import { campaignRoute } from '@/lib/server/http';
import { runCommand } from '@/lib/server/table/run-command';

export const POST = campaignRoute({ body: envelopeSchema }, ({ campaign, body }) =>
  runCommand(campaign, body),
);
