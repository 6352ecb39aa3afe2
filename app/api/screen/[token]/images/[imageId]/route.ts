import * as z from 'zod';
import { publicRoute } from '@/lib/server/http';
import { serveShownImage } from '@/lib/server/images/serve-image';

export const GET = publicRoute(
  { params: z.object({ token: z.string(), imageId: z.string() }) },
  ({ params }) => serveShownImage(params.token, params.imageId),
);
