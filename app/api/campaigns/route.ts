import * as z from 'zod';
import { nameSchema } from '@/lib/prep/records/fields';
import { blankCampaign, createCampaign } from '@/lib/server/campaigns/create-campaign';
import { listCampaigns } from '@/lib/server/campaigns/list-campaigns';
import { readSample } from '@/lib/server/campaigns/samples';
import { gmRoute, RequestError } from '@/lib/server/http';

const newCampaignSchema = z.union(
  [z.object({ sample: z.string() }), z.object({ name: nameSchema, ruleSet: z.string() })],
  'Give the campaign a name and a rule set, or choose a sample.',
);

export const GET = gmRoute({}, ({ gm }) => listCampaigns(gm.id));

export const POST = gmRoute({ body: newCampaignSchema }, async ({ gm, body }) => {
  const contents =
    'sample' in body ? readSample(body.sample) : blankCampaign(body.name, body.ruleSet);
  if (!contents) throw new RequestError(404, 'There is no such sample.');
  return Response.json({ id: await createCampaign(gm.id, contents) }, { status: 201 });
});
