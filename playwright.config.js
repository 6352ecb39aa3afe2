import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/set-up/browser.mjs';

// Browsers trust localhost, and would hide what fails over plain http on a LAN. No other name
// resolves, so no test can pass by reaching the internet.
const HOST_RULES = [
  'MAP gm-laptop.local 127.0.0.1',
  'MAP * ~NOTFOUND',
  'EXCLUDE localhost',
  'EXCLUDE 127.0.0.1',
];

export default defineConfig({
  testDir: 'e2e',
  // Each needs a server program, and has a configuration and an npm script of its own.
  testIgnore: ['e2e/postgres/**', 'e2e/proxy/**'],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      args: [`--host-resolver-rules=${HOST_RULES.join(', ')}`, '--no-proxy-server'],
    },
  },
});
