import { encode } from 'next-auth/jwt';
import { LOGIN_COOKIE } from '../accounts/login';
import { db, type Gm } from '../database/database';
import { newId } from '../entropy';
import { loginSecret } from '../environment';

export type TestGm = Gm & { cookie: string };

export async function signedIn(gm: Gm): Promise<TestGm> {
  const token = { sub: gm.id, name: gm.name, loginEpoch: gm.loginEpoch };
  return { ...gm, cookie: `${LOGIN_COOKIE}=${await encode({ token, secret: loginSecret() })}` };
}

/** A signed-in GM with no usable password, since hashing one is slow on purpose. */
export async function makeGm(name = `GM ${newId()}`): Promise<TestGm> {
  const data = { id: newId(), name, nameKey: name.toLowerCase(), passwordHash: '' };
  return signedIn(await db().gm.create({ data: { ...data, createdAt: new Date() } }));
}
