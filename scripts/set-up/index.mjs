// Set-up runs before anything is installed, so this folder imports only Node's own modules.
import { checkNode } from '../../bin/check-node.mjs';
import { install } from './install.mjs';
import { ensure } from './step.mjs';
import { commandLine, library, prismaClient, webApp } from './steps.mjs';

/** Everything that the source imports: libraries and generated files. */
export async function prepareSource() {
  checkNode();
  install();
  await ensure(prismaClient);
  await ensure(library);
}

export async function prepareCommandLine() {
  await prepareSource();
  await ensure(commandLine);
}

/** A build is a long time to wait for the news that `waitsFor` has failed. */
export function buildWebApp(waitsFor) {
  return ensure({ ...webApp, waitsFor });
}
