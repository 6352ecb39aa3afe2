import { createGm, newGmSchema } from '@/lib/server/accounts/create-gm';
import { publicRoute } from '@/lib/server/http';

export const POST = publicRoute({ body: newGmSchema }, async ({ body }) => {
  const { name } = await createGm(body);
  return Response.json({ name }, { status: 201 });
});
