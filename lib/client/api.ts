import { RESTORED_SINCE } from '@/lib/formats/backups';
import { reloadForRestore, restoreHeaders } from './restored';

/** A refusal from the server, in words for the GM. The status is 0 when it could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly body: unknown = undefined,
  ) {
    super(message);
    this.name = 'ApiError';
  }
}

interface ApiOptions {
  /** POST when there is a body, and otherwise GET. */
  method?: string;
  /** Sent as JSON, unless it is a file or a form. */
  body?: unknown;
  signal?: AbortSignal;
  /** Lets a small request finish after the page has closed. */
  keepalive?: boolean;
}

function encode(body: unknown): RequestInit {
  const headers = restoreHeaders();
  if (body === undefined || body instanceof Blob || body instanceof URLSearchParams)
    return { body, headers };
  return {
    body: JSON.stringify(body),
    headers: { ...headers, 'Content-Type': 'application/json' },
  };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Why the server turned a request away, if it was the server and not the network or a proxy. */
export function serversReason(error: ApiError): string | undefined {
  return error.body === undefined ? undefined : error.message;
}

function refusal(status: number, body: unknown): ApiError {
  const words = typeof body === 'object' && body && 'error' in body ? body.error : undefined;
  const message = typeof words === 'string' ? words : `The server could not do that (${status}).`;
  return new ApiError(status, message, body);
}

export async function api<T = void>(path: string, options: ApiOptions = {}): Promise<T> {
  const { body, method = body === undefined ? 'GET' : 'POST', ...rest } = options;
  const request = { method, ...encode(body), ...rest };
  let response: Response;
  let text: string;
  try {
    response = await fetch(path, request);
    text = await response.text();
  } catch {
    throw new ApiError(0, 'Tablewright cannot be reached. Check that it is still running.');
  }
  if (response.status === RESTORED_SINCE) reloadForRestore();
  if (!response.ok) throw refusal(response.status, parse(text));
  return parse(text) as T;
}
