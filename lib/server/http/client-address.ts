/** The launcher sets this on every request, from the socket or from what a trusted proxy says. */
export const CLIENT_ADDRESS_HEADER = 'x-tablewright-client';

/** Which device is asking, for rate limits. */
export function clientAddress(request: Request): string {
  return request.headers.get(CLIENT_ADDRESS_HEADER) ?? 'unknown';
}
