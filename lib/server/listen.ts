import { once } from 'node:events';
import { createServer, type Server } from 'node:http';

/** Talk at the table leaves long gaps between key presses, and each should find a connection open. */
const KEEP_ALIVE_MS = 120_000;

/** Node allows a request five minutes to arrive, and a campaign's zip on a home line takes more. */
const UPLOAD_MS = 60 * 60 * 1000;

/** How long requests under way may take to finish once the server is asked to stop. */
const GRACE_MS = 2000;

function explain(error: NodeJS.ErrnoException, port: number, host: string | undefined): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
    case 'EACCES':
      return `You are not allowed to use port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this computer. Choose another with --host.`;
    default:
      return `Cannot listen on port ${port}: ${error.message}.`;
  }
}

/** With no host it listens on every address, IPv4 and IPv6. */
export async function listen(port: number, host: string | undefined): Promise<Server> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: UPLOAD_MS });
  try {
    await once(server.listen({ port, host }), 'listening');
    return server;
  } catch (cause) {
    throw new Error(explain(cause as NodeJS.ErrnoException, port, host), { cause });
  }
}

export function stopListening(server: Server): Promise<void> {
  return new Promise((resolve) => {
    server.close(() => resolve());
    setTimeout(resolve, GRACE_MS).unref();
  });
}
