import * as z from 'zod';
import { publicRoute } from '@/lib/server/http';
import { serveShownCutOut } from '@/lib/server/images/serve-cut-out';

export const GET = publicRoute(
  { params: z.object({ token: z.string(), cutId: z.string() }) },
  ({ params }) => serveShownCutOut(params.token, params.cutId),
);
