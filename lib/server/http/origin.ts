import { RequestError } from './request-error';

const READING_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);

/** The address that the browser used. Next's `request.url` says localhost whatever it was. */
export function requestOrigin(request: Request): URL {
  const protocol = request.headers.get('x-forwarded-proto') === 'https' ? 'https' : 'http';
  const host = request.headers.get('host') ?? new URL(request.url).host;
  if (!URL.canParse(`${protocol}://${host}`)) {
    throw new RequestError(400, 'That request does not name a valid host.');
  }
  return new URL(`${protocol}://${host}`);
}

/**
 * Stops another site's page from writing with the GM's cookie. Browsers name the Origin of every
 * write, so a write without one comes from a script that was handed its cookie on purpose.
 */
export function checkOrigin(request: Request): void {
  const origin = request.headers.get('origin');
  if (origin === null || READING_METHODS.has(request.method)) return;
  if (URL.canParse(origin) && new URL(origin).host === requestOrigin(request).host) return;
  throw new RequestError(403, 'That request came from another site, so nothing was changed.');
}
