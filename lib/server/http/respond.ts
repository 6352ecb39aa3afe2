import { storageTrouble } from './storage-trouble';
import { logFault } from '../log';
import { describeRequest } from './current-request';
import { isRequestError, RequestError } from './request-error';

export function toResponse(result: unknown): Response {
  if (result instanceof Response) return result;
  return result === undefined ? new Response(null, { status: 204 }) : Response.json(result);
}

/** What the browser may be told. A fault is logged, and its details stay here. */
export function explain(error: unknown): RequestError {
  if (isRequestError(error)) return error;
  logFault(`${describeRequest()} failed`, error);
  const trouble = storageTrouble(error);
  if (trouble) return new RequestError(trouble.status, trouble.words);
  return new RequestError(500, 'Something went wrong on the server.');
}

export function errorResponse(error: unknown): Response {
  const { message, extra, status } = explain(error);
  return Response.json({ error: message, ...extra }, { status });
}

export function withoutCaching(response: Response): Response {
  if (response.headers.has('Cache-Control')) return response;
  // A redirect's headers cannot be changed in place.
  const copy = new Response(response.body, response);
  copy.headers.set('Cache-Control', 'no-store');
  return copy;
}
