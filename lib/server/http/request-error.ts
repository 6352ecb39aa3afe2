const MARK = Symbol.for('tablewright.request-error');

/** A refusal, in words for the GM. It is answered as `{ error: message, ...extra }`. */
export class RequestError extends Error {
  readonly [MARK] = true;

  constructor(
    readonly status: number,
    message: string,
    readonly extra: object = {},
  ) {
    super(message);
    this.name = 'RequestError';
  }
}

/** Each of Next's bundles has its own copy of the class, so `instanceof` cannot be trusted. */
export function isRequestError(error: unknown): error is RequestError {
  return error instanceof Error && MARK in error;
}
