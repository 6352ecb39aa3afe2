import { isDatabaseUp } from '@/lib/server/database/is-up';
import { publicRoute } from '@/lib/server/http';

export const GET = publicRoute({}, async () => {
  const isUp = await isDatabaseUp();
  return Response.json({ app: 'up', database: isUp ? 'up' : 'down' }, { status: isUp ? 200 : 503 });
});
