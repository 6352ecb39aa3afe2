import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const run = promisify(execFile);

/** What `npm run` tells a script about its own package, which a user's shell would not hold. */
const FROM_NPM_RUN =
  /^(npm_(package|lifecycle)_|npm_config_(local_)?prefix$|INIT_CWD$|NODE_PATH$)/i;

function usersEnvironment(): NodeJS.ProcessEnv {
  // An npm too old to read `allowScripts` would otherwise let Prisma fetch its unused engine.
  const env: NodeJS.ProcessEnv = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  for (const name of Object.keys(env)) if (FROM_NPM_RUN.test(name)) delete env[name];
  return env;
}

/** Gives what a program printed on standard output. If it fails, the error holds all it printed. */
export async function output(
  cwd: string,
  [program = '', ...args]: string[],
  settings: Record<string, string> = {},
): Promise<string> {
  const env = { ...usersEnvironment(), ...settings };
  try {
    return (await run(program, args, { cwd, env, maxBuffer: Infinity })).stdout;
  } catch (cause) {
    const { message, stdout = '' } = cause as Error & { stdout?: string };
    throw new Error(`${message}${stdout}`);
  }
}

export function npm(cwd: string, ...args: string[]): Promise<string> {
  const script = process.env.npm_execpath;
  return output(cwd, script ? [process.execPath, script, ...args] : ['npm', ...args]);
}
