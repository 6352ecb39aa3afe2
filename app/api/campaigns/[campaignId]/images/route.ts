import * as z from 'zod';
import { MAX_IMAGE_BYTES } from '@/lib/formats/image-upload';
import { nameSchema } from '@/lib/prep/records/fields';
import { campaignRoute, readBytes } from '@/lib/server/http';
import { addImage } from '@/lib/server/images/add-image';

/** The body is the file itself. */
export const POST = campaignRoute(
  { query: z.object({ name: nameSchema.default('Image') }) },
  async ({ request, campaign, query }) => {
    const upload = await readBytes(request, MAX_IMAGE_BYTES, 'An image');
    return Response.json(await addImage(campaign.id, query.name, upload), { status: 201 });
  },
);
