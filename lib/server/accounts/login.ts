import { decode } from 'next-auth/jwt';
import * as z from 'zod';
import { now } from '../clock';
import { loginSecret } from '../environment';
import { shared } from '../one-per-process';

/** Cookies ignore the port, so next-auth's usual name would clash with other apps on localhost. */
export const LOGIN_COOKIE = 'tablewright.login';

const MAX_REMEMBERED = 256;

export interface SignedInGm {
  id: string;
  name: string;
}

const claimsSchema = z.object({
  sub: z.string(),
  name: z.string(),
  loginEpoch: z.number().int(),
  exp: z.number(),
});

/** What a cookie claims. It counts only while `loginEpoch` is still the GM's. */
export interface Login extends SignedInGm {
  loginEpoch: number;
  expiresAt: number;
}

function findCookie(header: string): string | undefined {
  const prefix = `${LOGIN_COOKIE}=`;
  const pairs = header.split(';').map((pair) => pair.trim());
  return pairs.find((pair) => pair.startsWith(prefix))?.slice(prefix.length);
}

async function decrypt(token: string): Promise<Login | undefined> {
  const claims = await decode({ token, secret: loginSecret() }).catch(() => null);
  const { data } = claimsSchema.safeParse(claims);
  if (!data) return undefined;
  return { id: data.sub, name: data.name, loginEpoch: data.loginEpoch, expiresAt: data.exp * 1000 };
}

/** Every key press at the table carries the same cookie, so it is decrypted once. */
async function decryptOnce(token: string): Promise<Login | undefined> {
  const remembered = shared('logins', () => new Map<string, Login>());
  const known = remembered.get(token);
  if (known) return known;

  const login = await decrypt(token);
  if (!login) return undefined;
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(token, login);
  return login;
}

export async function readLogin(headers: Pick<Headers, 'get'>): Promise<Login | undefined> {
  const token = findCookie(headers.get('cookie') ?? '');
  const login = token ? await decryptOnce(token) : undefined;
  return login && login.expiresAt > now() ? login : undefined;
}
