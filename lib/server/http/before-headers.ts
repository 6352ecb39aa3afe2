import type { ServerResponse } from 'node:http';

/** Runs `adjust` at the last moment at which a response's status and headers can be changed. */
export function beforeHeaders(response: ServerResponse, adjust: () => void): void {
  const { writeHead } = response;
  response.writeHead = (status: number, ...rest: unknown[]) => {
    response.statusCode = status;
    adjust();
    return Reflect.apply(writeHead, response, [response.statusCode, ...rest]);
  };
}
