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
  /** Tips are switched off unless a test asks for them, since they come and go by the clock. */
  showsTips: boolean;
  app: App;
  /** Opens another browser, with none of the GM's cookies: a player's TV, or a second GM. */
  openWindow: (options?: BrowserContextOptions) => Promise<Page>;
}

const BLOCKED = 'Blocked by the content security policy:';

/** The event, since a violation that a script catches, such as an eval, may never be logged. */
function reportViolations(mark: string) {
  addEventListener('securitypolicyviolation', (event) => {
    const { effectiveDirective, blockedURI, sourceFile } = event;
    console.error(`${mark} ${effectiveDirective} ${blockedURI}, from ${sourceFile}`);
  });
}

function switchTipsOff() {
  try {
    localStorage.setItem('tablewright.tips', JSON.stringify({ areOn: false }));
  } catch {
    // A blank page has no storage.
  }
}

/** Collects uncaught errors, violations of the policy, and requests to anywhere but `origins()`. */
export async function watchForFaults(context: BrowserContext, origins: () => string[]) {
  const faults: string[] = [];
  await context.addInitScript(reportViolations, BLOCKED);
  context.on('page', (page) =>
    // A worker that has ended already has nothing left to report.
    page.on('worker', (worker) => worker.evaluate(reportViolations, BLOCKED).catch(() => {})),
  );
  context.on('console', (message) => {
    if (/content security policy/i.test(message.text())) faults.push(message.text());
  });
  context.on('weberror', (fault) => faults.push(`Uncaught: ${fault.error().stack}`));
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    const isOurs = origins().includes(origin);
    if (protocol.startsWith('http') && !isOurs) faults.push(`Left the app: ${request.url()}`);
  });
  return faults;
}

export const test = base.extend<Fixtures>({
  diceSeed: [undefined, { option: true }],
  showsTips: [false, { option: true }],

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

  context: async ({ context, app, showsTips }, use) => {
    if (!showsTips) await context.addInitScript(switchTipsOff);
    const faults = await watchForFaults(context, () => [app.origin, app.loopbackOrigin]);
    await use(context);
    expect(faults).toEqual([]);
  },

  openWindow: async ({ browser, app }, use) => {
    const windows: { context: BrowserContext; faults: string[] }[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: app.origin, ...options });
      const faults = await watchForFaults(context, () => [app.origin, app.loopbackOrigin]);
      await context.addInitScript(switchTipsOff);
      windows.push({ context, faults });
      return context.newPage();
    });
    await Promise.all(windows.map(({ context }) => context.close()));
    expect(windows.flatMap(({ faults }) => faults)).toEqual([]);
  },
});
