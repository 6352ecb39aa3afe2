// Turns a checkout's build into one that can be packed.
import { writeFileSync } from 'node:fs';
import { inRoot, ROOT } from '../set-up/paths.mjs';
import { undeclaredImports } from './imports';
import { NOTICES_FILE, thirdPartyNotices } from './notices';
import { makePortable } from './portable-build';

makePortable(ROOT);
writeFileSync(inRoot(NOTICES_FILE), thirdPartyNotices(ROOT));

for (const problem of undeclaredImports(ROOT)) {
  console.error(problem);
  process.exitCode = 1;
}
