import { envelopeSchema } from '@/lib/formats/table-update';
import { campaignRoute } from '../http';
import { runCommand } from './run-command';

export const commandRoute = campaignRoute({ body: envelopeSchema }, ({ campaign, body }) =>
  runCommand(campaign, body),
);
