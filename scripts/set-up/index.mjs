// Set-up runs before anything is installed, so this folder imports only Node's own modules.
import { StepFailed } from './child.mjs';
import { install } from './install.mjs';
import { ensure } from './step.mjs';
import { commandLine, library, prismaClient, webApp } from './steps.mjs';

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  throw new StepFailed(`Tablewright needs Node 20.19 or later, and this is ${process.version}.`);
}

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

export function buildWebApp() {
  return ensure(webApp);
}
