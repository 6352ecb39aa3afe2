import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { inviteFirstGm } from '@/lib/server/accounts/invites';
import { lanHost, localHost } from '@/lib/server/addresses';
import { closeDatabase } from '@/lib/server/database/database';
import { configure, configureNext, isRunByNpm } from '@/lib/server/environment';
import { listen, stopListening } from '@/lib/server/listen';
import { assetPath } from '@/lib/server/package-root';
import { runShutdownHooks } from '@/lib/server/shutdown';
import { openStorage } from '@/lib/server/storage';

export interface ServeOptions {
  port: number;
  host?: string;
  data?: string;
  trustProxy?: string;
}

/** How the launcher was started. */
export interface Launch {
  isDevelopment?: boolean;
  /** In a checkout, builds the app if it is out of date. */
  build?: () => Promise<void>;
}

const PARENT_CHECK_MS = 200;

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

async function startNext(httpServer: Server, port: number, launch: Launch): Promise<Handler> {
  await launch.build?.();
  const dev = launch.isDevelopment ?? false;
  configureNext(dev);
  const { default: next } = await import('next');
  const app = next({ dev, dir: assetPath(), port, httpServer });
  await app.prepare();
  return app.getRequestHandler();
}

/** A request that arrives while Next is starting waits for it. */
function answerWith(server: Server, starting: Promise<Handler>): void {
  server.on('request', (request, response) => {
    starting.then((handle) => handle(request, response)).catch(() => response.destroy());
  });
}

function stopWhenAsked(server: Server, parentId: number): void {
  async function stop(): Promise<void> {
    await runShutdownHooks();
    await stopListening(server);
    await closeDatabase();
    process.exit(0);
  }
  let stopping: Promise<void> | undefined;
  // Ctrl+C may arrive twice: once from the terminal, and once passed on by npm.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (stopping ??= stop()));

  // npm passes a signal only to the shell between us, and Debian's dies without passing it on.
  if (!isRunByNpm()) return;
  setInterval(() => {
    if (process.ppid !== parentId) stopping ??= stop();
  }, PARENT_CHECK_MS).unref();
}

function welcome(port: number, storage: string, firstToken: string | null): string {
  const here = `http://${localHost()}:${port}`;
  const lan = lanHost();
  const lines = [
    'Tablewright is running. Ctrl+C stops it.',
    '',
    `  On this computer   ${here}`,
    `  On other devices   ${lan ? `http://${lan}:${port}` : 'not reachable'}`,
    `  Your data is in    ${storage}`,
  ];
  if (firstToken) {
    lines.push('', 'Open this one-time link to create your account:', '');
    lines.push(`  ${here}/join/${firstToken}`);
  }
  return `\n${lines.join('\n')}\n`;
}

export async function serve(options: ServeOptions, launch: Launch = {}): Promise<void> {
  const parentId = process.ppid;
  // The port comes first: if a Tablewright has it already, its build and its data are left alone.
  const server = await listen(options.port, options.host);
  const { port, address } = server.address() as AddressInfo;
  try {
    configure({ listenHost: address });
    const opening = openStorage(options.data);
    const starting = opening.then(() => startNext(server, port, launch));
    answerWith(server, starting);
    await starting;
    stopWhenAsked(server, parentId);
    console.log(welcome(port, await opening, await inviteFirstGm()));
  } catch (error) {
    server.close().closeAllConnections();
    await runShutdownHooks();
    await closeDatabase();
    throw error;
  }
}
