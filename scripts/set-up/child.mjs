import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { inRoot, ROOT } from './paths.mjs';

const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1' };

export class StepFailed extends Error {
  constructor(message, status = 2) {
    super(message);
    this.status = status;
  }
}

/**
 * Runs a program with no shell between. A quiet one's output is shown only if it fails, and then
 * on standard error, so that a command's own output stays clean.
 */
export function run(label, program, args, options = {}) {
  const { quiet, reportsForItself, env, cwd = ROOT, shell } = options;
  const result = spawnSync(program, args, {
    cwd,
    shell,
    env: { ...process.env, ...NO_TELEMETRY, ...env },
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (result.status === 0) return;
  if (quiet) process.stderr.write(`${result.stdout ?? ''}${result.stderr ?? ''}`);
  if (reportsForItself && result.status) throw new StepFailed('', result.status);
  const reason = result.error ? `: ${result.error.message}` : '';
  throw new StepFailed(`${label} failed${reason}.`, result.status ?? 2);
}

/** The script behind an installed package's command, since Windows cannot spawn the shims. */
export function toolScript(packageName, command = packageName) {
  const folder = inRoot('node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return path.join(folder, typeof bin === 'string' ? bin : bin[command]);
}

export function runTool(packageName, args, options = {}) {
  const { command = packageName } = options;
  const script = toolScript(packageName, command);
  run(options.label ?? command, process.execPath, [script, ...args], options);
}

export function runScript(file, args = [], options = {}) {
  const tsconfig = ['--tsconfig', inRoot('tsconfig.json')];
  runTool('tsx', [...tsconfig, inRoot(file), ...args], { label: file, ...options });
}

export function runNpm(args, options) {
  const label = `npm ${args[0]}`;
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) return run(label, process.execPath, [npm, ...args], options);
  run(label, 'npm', args, { ...options, shell: process.platform === 'win32' });
}
