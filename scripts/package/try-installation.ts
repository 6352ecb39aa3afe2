import { mkdirSync } from 'node:fs';
import { runScript, runTool } from '../set-up/child.mjs';
import { inRoot } from '../set-up/paths.mjs';
import { problemsWithContents } from './contents';
import { whileReadOnly, type Installation } from './installation';
import { tryCommands } from './try-commands';

function using(launcher: string, cwd: string): object {
  return { cwd, quiet: true, env: { TABLEWRIGHT_TEST_LAUNCHER: launcher } };
}

export function tour(launcher: string, cwd: string, databases: string[]): void {
  runScript('scripts/package/tour.ts', databases, using(launcher, cwd));
}

function playGameNight(launcher: string, cwd: string): void {
  const settings = ['--config', inRoot('playwright.config.js'), '--output', 'test-results'];
  runTool('@playwright/test', ['test', ...settings, 'e2e/game-night.spec.ts'], {
    ...using(launcher, cwd),
    command: 'playwright',
  });
}

/** Uses an installed copy as a GM would, from an empty folder. It throws at the first fault. */
export async function tryInstallation(copy: Installation, privateWords: string[]): Promise<void> {
  const problems = problemsWithContents(copy.root, privateWords);
  if (problems.length > 0) throw new Error(problems.join('\n'));

  const cwd = `${copy.folder}-elsewhere`;
  mkdirSync(cwd);
  await whileReadOnly(copy.folder, async () => {
    await tryCommands(copy, cwd);
    tour(copy.command, cwd, ['sqlite', 'postgres']);
    playGameNight(copy.command, cwd);
  });
}
