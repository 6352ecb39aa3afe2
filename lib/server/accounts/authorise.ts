import { db, plainSql, type Campaign } from '../database/database';
import { RequestError } from '../http/request-error';
import { readLogin, type Login, type SignedInGm } from './login';

export interface CampaignAccess {
  gm: SignedInGm;
  campaign: Campaign;
}

export async function findGm(headers: Pick<Headers, 'get'>): Promise<SignedInGm | null> {
  const login = await readLogin(headers);
  if (!login) return null;
  return db().gm.findUnique({
    where: { id: login.id, loginEpoch: login.loginEpoch },
    select: { id: true, name: true },
  });
}

export async function requireGm(request: Request): Promise<SignedInGm> {
  const gm = await findGm(request.headers);
  if (!gm) throw new RequestError(401, 'You are signed out. Sign in to carry on.');
  return gm;
}

/** Every command passes through here, so one query checks the login and the owner together. */
async function findOwned(id: string, login: Login): Promise<Campaign | undefined> {
  const [row] = await plainSql<Campaign>(db())`
    SELECT "Campaign".* FROM "Campaign" JOIN "Gm" ON "Gm"."id" = "ownerId"
    WHERE "Campaign"."id" = ${id} AND "ownerId" = ${login.id} AND "loginEpoch" = ${login.loginEpoch}`;
  return (
    row && { ...row, prepRevision: Number(row.prepRevision), createdAt: new Date(row.createdAt) }
  );
}

export async function requireCampaign(request: Request, id: string): Promise<CampaignAccess> {
  const login = await readLogin(request.headers);
  if (login) {
    const campaign = await findOwned(id, login);
    if (campaign) return { gm: { id: login.id, name: login.name }, campaign };
  }
  await requireGm(request);
  throw new RequestError(404, 'There is no such campaign.');
}
