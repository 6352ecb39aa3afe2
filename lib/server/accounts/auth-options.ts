import type { AuthOptions, User } from 'next-auth';
import type { CredentialsConfig } from 'next-auth/providers/credentials';
import * as z from 'zod';
import { loginSecret } from '../environment';
import { checkInput } from '../http/check-input';
import { clientAddress } from '../http/client-address';
import { describeRequest } from '../http/current-request';
import { requestOrigin } from '../http/origin';
import { explain } from '../http/respond';
import { RequestError } from '../http/request-error';
import { logFault } from '../log';
import { findGm } from './authorise';
import { checkPassword } from './check-password';
import { LOGIN_COOKIE } from './login';

/** Each visit renews a login, so this is how long a GM can stay away. */
const LOGIN_SECONDS = 90 * 24 * 60 * 60;

const attemptSchema = z.object({ name: z.string(), password: z.string() });

type GmUser = User & { loginEpoch: number };

async function authorise(request: Request, form: unknown): Promise<GmUser> {
  try {
    const attempt = checkInput(attemptSchema, form);
    const gm = await checkPassword({ ...attempt, address: clientAddress(request) });
    if (!gm) throw new RequestError(401, 'That name and password do not match.');
    return { id: gm.id, name: gm.name, loginEpoch: gm.loginEpoch };
  } catch (error) {
    // next-auth hands the message of whatever is thrown here to the browser.
    throw explain(error);
  }
}

/** Anyone can post words of their own to next-auth's log, but they cannot post an Error. */
function logAuthFault(_code: string, details: Error | { error: Error }): void {
  const error = details instanceof Error ? details : details?.error;
  if (error instanceof Error) logFault(`${describeRequest()} failed`, error);
}

export function authOptions(request: Request): AuthOptions {
  const secure = requestOrigin(request).protocol === 'https:';
  const nameAndPassword: CredentialsConfig = {
    id: 'credentials',
    type: 'credentials',
    name: 'Name and password',
    credentials: { name: {}, password: { type: 'password' } },
    authorize: (form) => authorise(request, form),
  };

  return {
    secret: loginSecret(),
    providers: [nameAndPassword],
    session: { strategy: 'jwt', maxAge: LOGIN_SECONDS },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    cookies: {
      sessionToken: {
        name: LOGIN_COOKIE,
        options: { httpOnly: true, sameSite: 'lax', path: '/', secure },
      },
    },
    callbacks: {
      jwt: ({ token, user }) =>
        user ? { ...token, loginEpoch: (user as GmUser).loginEpoch } : token,
      session: async ({ session: { expires } }) => {
        // If this threw, next-auth would clear the cookie: an outage would sign the GM out.
        const gm = await findGm(request.headers).catch((error) => void explain(error));
        return { expires, user: gm ? { name: gm.name } : undefined };
      },
    },
    // Its warnings are about NEXTAUTH_URL, which is left unset on purpose.
    logger: { warn: () => undefined, error: logAuthFault },
  };
}
