import * as z from 'zod';
import { publicRoute } from '@/lib/server/http';
import { screenStream } from '@/lib/server/live/screen-stream';

export const GET = publicRoute({ params: z.object({ token: z.string() }) }, ({ request, params }) =>
  screenStream(request, params.token),
);
