import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { App } from '../../scripts/harness/app';

interface Fixtures {
  /** Set with `test.use({ diceSeed })` to make the server's dice repeatable. */
  diceSeed: string | undefined;
  app: App;
  /** Opens another browser, with none of the GM's cookies: a player's TV, or a second GM. */
  openWindow: (options?: BrowserContextOptions) => Promise<Page>;
}

/** Collects uncaught errors, and requests to anywhere but the app. */
function watchForFaults(context: BrowserContext, app: App) {
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(`Uncaught: ${fault.error().stack}`));
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    const isOurs = origin === app.origin || origin === app.loopbackOrigin;
    if (protocol.startsWith('http') && !isOurs) faults.push(`Left the app: ${request.url()}`);
  });
  return faults;
}

export const test = base.extend<Fixtures>({
  diceSeed: [undefined, { option: true }],

  app: async ({ diceSeed }, use, testInfo) => {
    const app = new App({ diceSeed });
    try {
      await app.start();
      await use(app);
      if (testInfo.errors.length > 0) console.log(`The server printed:\n${app.output}`);
    } finally {
      await app.dispose();
    }
  },

  baseURL: ({ app }, use) => use(app.origin),

  context: async ({ context, app }, use) => {
    const faults = watchForFaults(context, app);
    await use(context);
    expect(faults).toEqual([]);
  },

  openWindow: async ({ browser, app }, use) => {
    const windows: { context: BrowserContext; faults: string[] }[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: app.origin, ...options });
      windows.push({ context, faults: watchForFaults(context, app) });
      return context.newPage();
    });
    await Promise.all(windows.map(({ context }) => context.close()));
    expect(windows.flatMap(({ faults }) => faults)).toEqual([]);
  },
});
