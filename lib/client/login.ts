// next-auth's REST routes, called directly: its React client is large, and leaves the page when
// the network fails.
import { api, ApiError } from './api';

async function postToAuth(action: string, fields: Record<string, string> = {}): Promise<void> {
  const { csrfToken } = await api<{ csrfToken: string }>('/api/auth/csrf');
  const body = new URLSearchParams({ ...fields, csrfToken, json: 'true' });
  const { url } = await api<{ url: string }>(`/api/auth/${action}`, { body }).catch(explain);
  if (new URL(url).searchParams.has('csrf')) {
    throw new ApiError(403, 'Signing in needs cookies. Allow them for this address.');
  }
}

/** next-auth gives its reason in the address of an error page. */
function explain(error: ApiError): never {
  const { url } = (error.body ?? {}) as { url?: string };
  const reason = url && new URL(url).searchParams.get('error');
  throw reason ? new ApiError(error.status, reason) : error;
}

export function signIn(name: string, password: string): Promise<void> {
  return postToAuth('callback/credentials', { name, password });
}

export async function signOut(): Promise<void> {
  await postToAuth('signout');
  // A full load, so that nothing of this GM's stays in memory.
  window.location.replace('/sign-in');
}

/** Starts the login's lifetime afresh, so that it never runs out in the middle of a game. */
export function renewLogin(): void {
  api('/api/auth/session').catch(() => undefined);
}
