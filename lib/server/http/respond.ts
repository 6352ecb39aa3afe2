import { isRequestError, RequestError } from './request-error';

export function toResponse(result: unknown): Response {
  if (result instanceof Response) return result;
  return result === undefined ? new Response(null, { status: 204 }) : Response.json(result);
}

/** Prisma's messages quote the query's values, which may be tokens, hashes or the GM's text. */
function describeFault(error: unknown): string {
  if (!(error instanceof Error)) return 'something other than an Error was thrown';
  if (!error.name.startsWith('PrismaClient')) return error.stack ?? error.message;
  const reason = error.message.trim().split('\n').at(-1);
  const frames = (error.stack ?? '').split('\n').filter((line) => line.startsWith('    at '));
  return [`${error.name}: ${reason}`, ...frames].join('\n');
}

/** What the browser may be told. A fault is logged, and its details stay here. */
export function explain(error: unknown, request: Request): RequestError {
  if (isRequestError(error)) return error;
  // The address is left out, since a player link carries its token there.
  console.error(`A ${request.method} request failed: ${describeFault(error)}`);
  return new RequestError(500, 'Something went wrong on the server.');
}

export function errorResponse(error: unknown, request: Request): Response {
  const { message, extra, status } = explain(error, request);
  return Response.json({ error: message, ...extra }, { status });
}

export function withoutCaching(response: Response): Response {
  if (response.headers.has('Cache-Control')) return response;
  // A redirect's headers cannot be changed in place.
  const copy = new Response(response.body, response);
  copy.headers.set('Cache-Control', 'no-store');
  return copy;
}
