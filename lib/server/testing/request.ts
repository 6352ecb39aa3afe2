import type { RouteHandler } from '../http';
import type { TestGm } from './gm';

const HOST = 'gm-laptop.local:3000';

interface RequestOptions {
  /** POST when there is a body, and otherwise GET. */
  method?: string;
  /** Sent as JSON, unless it is bytes already. */
  body?: unknown;
  query?: Record<string, string>;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** A request as this GM's browser would send it. Null stands for someone signed out. */
export function requestAs(gm: TestGm | null, options: RequestOptions = {}): Request {
  const { body, query, headers, signal, method = body === undefined ? 'GET' : 'POST' } = options;
  return new Request(`http://localhost/api?${new URLSearchParams(query)}`, {
    method,
    signal,
    headers: { host: HOST, origin: `http://${HOST}`, cookie: gm?.cookie ?? '', ...headers },
    body: body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body),
  });
}

/** Calls a route's handler directly: `callRoute(POST, gm, { params: { campaignId }, body })`. */
export function callRoute(
  handler: RouteHandler,
  gm: TestGm | null,
  options: RequestOptions & { params?: Record<string, string> } = {},
): Promise<Response> {
  return handler(requestAs(gm, options), { params: Promise.resolve(options.params ?? {}) });
}
