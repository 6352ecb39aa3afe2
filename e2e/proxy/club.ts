import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { test as base, expect, type Page } from '@playwright/test';
import { App } from '../../scripts/harness/app';
import { Cluster } from '../../scripts/harness/cluster';
import { HttpsProxy } from '../../scripts/harness/proxy';
import { watchForFaults } from '../support/fixtures';

interface Club {
  apps: App[];
  proxy: HttpsProxy;
  cluster?: Cluster;
  /** The one-time link, at the public address. */
  firstLink: string;
}

/** With more than one process, the club is on PostgreSQL. */
export const test = base.extend<{ processes: number; club: Club; tv: Page }>({
  processes: [1, { option: true }],

  club: async ({ processes }, use) => {
    const cluster = processes > 1 ? await Cluster.create() : undefined;
    const databaseUrl = await cluster?.newDatabase();
    const options = { databaseUrl, diceSeed: 'club', flags: ['--trust-proxy', '127.0.0.1'] };
    const apps = Array.from({ length: processes }, () => new App(options));
    let proxy;
    try {
      for (const app of apps) await app.start();
      proxy = await HttpsProxy.start(apps.map(({ port }) => port));
      const firstLink = proxy.origin + new URL(apps.at(-1).firstLink).pathname;
      await use({ apps, proxy, cluster, firstLink });
    } finally {
      await proxy?.dispose();
      for (const app of apps) await app.dispose();
      await cluster?.dispose();
    }
  },

  baseURL: ({ club }, use) => use(club.proxy.origin),

  context: async ({ context, club }, use) => {
    const faults = await watchForFaults(context, () => [club.proxy.origin]);
    await use(context);
    expect(faults).toEqual([]);
  },

  tv: async ({ browser, club }, use) => {
    const context = await browser.newContext({ viewport: { width: 1920, height: 1080 } });
    const faults = await watchForFaults(context, () => [club.proxy.origin]);
    await use(await context.newPage());
    await context.close();
    expect(faults).toEqual([]);
  },
});

/** Asks through the proxy as another device, which is another of loopback's addresses. */
export function askFrom(localAddress: string, proxy: HttpsProxy, path, headers = {}, body?) {
  const { host, hostname } = new URL(proxy.origin);
  const options = {
    ...{ host: '127.0.0.1', port: proxy.port, localAddress, agent: false },
    ...{ servername: hostname, ca: proxy.certificate },
    ...{ path, method: body ? 'POST' : 'GET', headers: { host, ...headers } },
  };
  return new Promise<{ headers; body: string }>((resolve, reject) => {
    request(options, async (reply) => resolve({ headers: reply.headers, body: await text(reply) }))
      .on('error', reject)
      .end(body);
  });
}
