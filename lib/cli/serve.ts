import { readFileSync } from 'node:fs';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { inviteFirstGm } from '@/lib/server/accounts/invites';
import { lanHost, localHost } from '@/lib/server/addresses';
import { closeDatabase } from '@/lib/server/database/database';
import { configure, configureNext, isRunByNpm } from '@/lib/server/environment';
import { guardConsole } from '@/lib/server/logging/guard-console';
import { withoutNextsTiming } from '@/lib/server/logging/without-timing';
import {
  describeRequest,
  whileAnswering,
  type RoutePattern,
} from '@/lib/server/http/current-request';
import { parseProxies, settleForwarded, type IsProxy } from '@/lib/server/http/forwarded';
import { setSecurityHeaders } from '@/lib/server/http/security-headers';
import { listen, stopListening } from '@/lib/server/listen';
import { logFault } from '@/lib/server/log';
import { assetPath } from '@/lib/server/package-root';
import { runShutdownHooks } from '@/lib/server/shutdown';
import { openStorage } from '@/lib/server/storage';
import { answerCommand, campaignCommanded, loadShortCut } from './short-cut';

export interface ServeOptions {
  port: number;
  host?: string;
  data?: string;
  trustProxy?: string;
}

/** How the launcher was started. */
export interface Launch {
  isDevelopment?: boolean;
  /** In a checkout, builds the app if it is out of date, but not before `opening` has gone well. */
  build?: (opening: Promise<unknown>) => Promise<void>;
}

type RoutesManifest = Record<'staticRoutes' | 'dynamicRoutes', RoutePattern[]>;

const PARENT_CHECK_MS = 200;

/** On a machine with memory to spare, V8 lets the heap grow fourfold between collections. */
const COLLECT_SOONER = '--heap-growing-percent=25';

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** In the order in which Next tries them. */
function builtRoutes(): RoutePattern[] {
  const manifest = readFileSync(assetPath('.next', 'routes-manifest.json'), 'utf8');
  const { staticRoutes, dynamicRoutes } = JSON.parse(manifest) as RoutesManifest;
  return [...staticRoutes, ...dynamicRoutes];
}

async function startNext(
  httpServer: Server,
  launch: Launch,
  opening: Promise<unknown>,
): Promise<Handler> {
  const { port } = httpServer.address() as AddressInfo;
  const dev = launch.isDevelopment ?? false;
  // Next's watchers would keep a launch that has failed from ending.
  await (dev ? opening : launch.build?.(opening));
  configureNext(dev);
  const { default: next } = await import('next');
  const app = next({ dev, dir: assetPath(), port, httpServer });
  await withoutNextsTiming(() => app.prepare());
  const handle = app.getRequestHandler();
  const routes = dev ? [] : builtRoutes();

  return (request, response) =>
    whileAnswering(request, response, routes, async () => {
      setSecurityHeaders(request, response, dev);
      const campaignId = dev ? undefined : campaignCommanded(request);
      // A GM who opens a table will soon play at it.
      if (!dev && request.url?.endsWith('/table')) void loadShortCut();
      const answering = campaignId
        ? answerCommand(request, response, campaignId)
        : handle(request, response);
      await answering.catch((error: unknown) => {
        logFault(`${describeRequest()} failed`, error);
        response.destroy();
      });
    });
}

/** Next loads while another process reads the database through. A fault in the data is told first. */
async function whenBothSettle(opening: Promise<string>, next: Promise<Handler>): Promise<Handler> {
  await Promise.allSettled([opening, next]);
  await opening;
  return next;
}

/** A request that arrives while Next is starting waits for it. */
function answerWith(server: Server, starting: Promise<Handler>, isProxy: IsProxy): void {
  server.on('request', (request, response) => {
    settleForwarded(request, isProxy);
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

function welcome(
  port: number,
  storage: string,
  firstToken: string | null,
  isProxied: boolean,
): string {
  const here = `http://${localHost()}:${port}`;
  const lan = lanHost();
  const otherwise = isProxied ? 'through your proxy' : 'not reachable';
  const lines = [
    'Tablewright is running. Ctrl+C stops it.',
    '',
    `  On this computer   ${here}`,
    `  On other devices   ${lan ? `http://${lan}:${port}` : otherwise}`,
    `  Your data is in    ${storage}`,
  ];
  if (firstToken) {
    lines.push('', 'Open this one-time link to create your account:', '');
    lines.push(`  ${here}/join/${firstToken}`);
    if (isProxied)
      lines.push('', `From another device, put the public address in place of ${here}.`);
  }
  return `\n${lines.join('\n')}\n`;
}

export async function serve(options: ServeOptions, launch: Launch = {}): Promise<void> {
  const parentId = process.ppid;
  setFlagsFromString(COLLECT_SOONER);
  const isProxy = parseProxies(options.trustProxy);
  // The port comes first: if a Tablewright has it already, its build and its data are left alone.
  const server = await listen(options.port, options.host);
  const { port, address } = server.address() as AddressInfo;
  let releaseConsole: (() => void) | undefined;
  try {
    configure({ listenHost: address });
    const opening = openStorage(options.data);
    const starting = whenBothSettle(opening, startNext(server, launch, opening));
    answerWith(server, starting, isProxy);
    await starting;
    // Whoever is working on Tablewright needs a fault's whole message.
    if (!launch.isDevelopment) releaseConsole = guardConsole();
    stopWhenAsked(server, parentId);
    console.log(welcome(port, await opening, await inviteFirstGm(), Boolean(options.trustProxy)));
  } catch (error) {
    releaseConsole?.();
    server.close().closeAllConnections();
    await runShutdownHooks();
    await closeDatabase();
    throw error;
  }
}
