import { inviteGm } from '@/lib/server/accounts/invites';
import { reachableOrigin } from '@/lib/server/addresses';
import { gmRoute } from '@/lib/server/http';

export const POST = gmRoute({}, async ({ request, gm }) => {
  const { origin, isReachable } = reachableOrigin(request);
  return { link: `${origin}/join/${await inviteGm(gm.id)}`, isReachable };
});
