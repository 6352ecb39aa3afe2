import { AsyncLocalStorage } from 'node:async_hooks';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { shared } from '../one-per-process';
import { beforeHeaders } from './before-headers';

/** As Next's `routes-manifest.json` lists one. */
export interface RoutePattern {
  page: string;
  regex: string;
}

interface CurrentRequest {
  /** Dropped when the answer ends: a connection or timer that it started may live on for hours. */
  request?: IncomingMessage;
  routes: RoutePattern[];
  /** Takes the place of 500, which is Next's answer to whatever stops a page. */
  troubleStatus?: number;
}

function scope(): AsyncLocalStorage<CurrentRequest> {
  return shared('current-request', () => new AsyncLocalStorage<CurrentRequest>());
}

/** Lets any fault that comes of `answer` be traced to this request. */
export function whileAnswering<Result>(
  request: IncomingMessage,
  response: ServerResponse,
  routes: RoutePattern[],
  answer: () => Result,
): Result {
  const current: CurrentRequest = { request, routes };
  response.once('close', () => delete current.request);
  beforeHeaders(response, () => {
    if (response.statusCode === 500) response.statusCode = current.troubleStatus ?? 500;
  });
  return scope().run(current, answer);
}

export function currentRequest(): CurrentRequest | undefined {
  const current = scope().getStore();
  return current?.request && current;
}

/** "GET /screen/[token]". Never the address itself, which may carry a token. */
export function describeRequest(): string {
  const { request, routes = [] } = currentRequest() ?? {};
  if (!request) return 'A request';
  const [path = ''] = (request.url ?? '').split('?');
  const route = routes.find(({ regex }) => new RegExp(regex).test(path));
  return `${request.method} ${route?.page ?? 'request'}`;
}
