/** The launcher sets this from the socket. `X-Forwarded-For` holds whatever the sender likes. */
export const CLIENT_ADDRESS_HEADER = 'x-tablewright-client';

/** Which device is asking, for rate limits. */
export function clientAddress(request: Request): string {
  return request.headers.get(CLIENT_ADDRESS_HEADER) ?? 'unknown';
}
