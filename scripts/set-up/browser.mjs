import { existsSync } from 'node:fs';
import path from 'node:path';
import { run, runTool, StepFailed } from './child.mjs';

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

function onPath(commands) {
  return within((process.env.PATH ?? '').split(path.delimiter), commands);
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

function installFromDebian() {
  if (process.getuid?.() !== 0 || !onPath(['apt-get']).some((file) => existsSync(file))) return;
  console.error('Installing Chromium with apt-get...');
  const options = { quiet: true, env: { DEBIAN_FRONTEND: 'noninteractive' } };
  // One unreachable source fails the update, though Chromium's may have been read.
  attempt(() => run('apt-get update', 'apt-get', ['update'], options));
  run('apt-get', 'apt-get', ['install', '-y', '--no-install-recommends', 'chromium'], options);
}

function downloadWithPlaywright() {
  console.error("Downloading Playwright's Chromium...");
  runTool('@playwright/test', ['install', 'chromium'], { command: 'playwright', quiet: true });
}

function attempt(work) {
  try {
    work();
  } catch (error) {
    console.error(error.message);
  }
}

export async function ensureBrowser() {
  if (findBrowser()) return;
  const { chromium } = await import('@playwright/test');
  const isReady = () => findBrowser() || existsSync(chromium.executablePath());

  if (!isReady()) attempt(installFromDebian);
  if (!isReady()) attempt(downloadWithPlaywright);
  if (isReady()) return;
  throw new StepFailed(
    'The browser tests need Chromium, Chrome or Edge. Install one, or set TABLEWRIGHT_BROWSER to its path.',
  );
}
