import { changePassword, passwordChangeSchema } from '@/lib/server/accounts/set-password';
import { clientAddress, gmRoute } from '@/lib/server/http';

export const PUT = gmRoute({ body: passwordChangeSchema }, ({ request, gm, body }) =>
  changePassword(gm, body, clientAddress(request)),
);
