// npm's `prepare` script. It is the only one that runs both for `npm pack` and for an install from
// git, but it also runs after a plain `npm install`, which must build nothing. It ships, so that
// `npm install` works in an unpacked tarball too.
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = realpathSync(fileURLToPath(new URL('../..', import.meta.url)));
const { env } = process;

/** npm names the folder by its whole path only when it is about to make a tarball of it. */
function isBeingPacked() {
  const folder = env.npm_package_resolved ?? '';
  return path.isAbsolute(folder) && existsSync(folder) && realpathSync(folder) === root;
}

/**
 * To prepare a clone, npm runs a second `npm install` in it, which inherits `--global` and links
 * the command to the clone. It then deletes the clone, and reports success.
 */
function wouldLinkToTemporaryClone() {
  const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';
  return Boolean(env._PACOTE_NO_PREPARE_) && isGlobal && env.npm_config_install_links !== 'true';
}

async function build() {
  const { buildWebApp, prepareCommandLine } = await import('../set-up/index.mjs');
  const { runScript } = await import('../set-up/child.mjs');
  await prepareCommandLine();
  await buildWebApp();
  runScript('scripts/package/finish-build.ts', [], { quiet: true });
}

try {
  if (wouldLinkToTemporaryClone()) {
    throw new Error(
      'To install Tablewright globally from git, run "npm pack" on the URL, and install the tarball that it makes.',
    );
  }
  const hasSource = existsSync(path.join(root, 'lib', 'cli', 'main.ts'));
  if (hasSource && isBeingPacked()) await build();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
