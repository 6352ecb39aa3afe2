import { existsSync } from 'node:fs';
import path from 'node:path';
import { runTool, StepFailed } from './child.mjs';
import { attempt, installFromDebian, onPath } from './debian.mjs';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];

const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];

const WINDOWS_PROGRAMS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

function within(folders, names) {
  return names.flatMap((name) => folders.filter(Boolean).map((folder) => path.join(folder, name)));
}

/** The browser named by the setting, or else an installed Chromium, Chrome or Edge. */
export function findBrowser() {
  const { TABLEWRIGHT_BROWSER: chosen, LOCALAPPDATA, PROGRAMFILES } = process.env;
  if (chosen && !existsSync(chosen)) {
    throw new StepFailed(`TABLEWRIGHT_BROWSER names ${chosen}, which does not exist.`);
  }
  if (chosen) return chosen;
  return [
    ...onPath(COMMANDS),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...within([LOCALAPPDATA, PROGRAMFILES, process.env['PROGRAMFILES(X86)']], WINDOWS_PROGRAMS),
  ].find((file) => existsSync(file));
}

function downloadWithPlaywright() {
  console.error("Downloading Playwright's Chromium...");
  runTool('@playwright/test', ['install', 'chromium'], { command: 'playwright', quiet: true });
}

export async function ensureBrowser() {
  if (findBrowser()) return;
  const { chromium } = await import('@playwright/test');
  const isReady = () => findBrowser() || existsSync(chromium.executablePath());

  if (!isReady()) installFromDebian('chromium');
  if (!isReady()) attempt(downloadWithPlaywright);
  if (isReady()) return;
  throw new StepFailed(
    'The browser tests need Chromium, Chrome or Edge. Install one, or set TABLEWRIGHT_BROWSER to its path.',
  );
}
