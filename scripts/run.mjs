// What each npm script does. Every one does its own set-up, and skips what is up to date.
import { ensureBrowser } from './set-up/browser.mjs';
import { runScript, runTool, StepFailed } from './set-up/child.mjs';
import { buildWebApp, prepareCommandLine, prepareSource } from './set-up/index.mjs';

const SOURCE_FOLDERS = ['app', 'bin', 'components', 'lib', 'scripts'];

/** The browser tests with this tag each cross most of the product, and the rest take far longer. */
const WHOLE_NIGHTS = '@night';

function check(title, work) {
  console.error(`\n== ${title}`);
  work();
}

function lint() {
  check('Formatting', () => runTool('prettier', ['--check', '--cache', '.']));
  check('ESLint', () => runTool('eslint', ['--max-warnings', '0', '--concurrency', '2', '.']));
  check('Types', () => runTool('typescript', ['--noEmit'], { command: 'tsc' }));
  check('Import rules', () =>
    runTool('dependency-cruiser', SOURCE_FOLDERS, { command: 'depcruise' }),
  );
}

async function browserTests(args) {
  await buildWebApp();
  check('Browser tests', () =>
    runTool('@playwright/test', ['test', ...args], { command: 'playwright' }),
  );
}

/** Runs a script that drives the production build. */
async function runTrial(file, args) {
  await prepareCommandLine();
  await buildWebApp();
  runScript(file, args, { reportsForItself: true });
}

const TASKS = {
  async dev(args) {
    await prepareCommandLine();
    const { main } = await import('../dist/main.js');
    await main(args, { isDevelopment: true });
  },

  async test() {
    await prepareCommandLine();
    await ensureBrowser();
    lint();
    check('Migrations', () => runScript('scripts/db.ts', ['check', 'sqlite']));
    check('Known answers', () => runScript('scripts/vectors.ts'));
    check('Unit tests', () => runTool('vitest', ['run']));
    await browserTests(['--grep', WHOLE_NIGHTS]);
  },

  async details(args) {
    await TASKS.e2e([...args, '--grep-invert', WHOLE_NIGHTS]);
  },

  async e2e(args) {
    await prepareCommandLine();
    await ensureBrowser();
    await browserTests(args);
  },

  async postgres(args) {
    await prepareSource();
    await ensureBrowser();
    check('Migrations', () => runScript('scripts/db.ts', ['check']));
    await runTrial('scripts/test-postgres.ts', args);
  },

  async proxy(args) {
    await TASKS.e2e(['--config', 'e2e/proxy/playwright.config.js', ...args]);
  },

  async pictures(args) {
    await TASKS.e2e(['--config', 'e2e/pictures/playwright.config.js', ...args]);
  },

  async package(args) {
    await prepareCommandLine();
    await ensureBrowser();
    runScript('scripts/test-package.ts', args, { reportsForItself: true });
  },

  async simulate(args) {
    await prepareSource();
    runScript('scripts/simulate.ts', args, { reportsForItself: true });
  },

  faults: (args) => runTrial('scripts/faults.ts', args),

  load: (args) => runTrial('scripts/load.ts', args),

  async bench(args) {
    await prepareCommandLine();
    await ensureBrowser();
    await runTrial('scripts/bench.ts', args);
  },

  async fixtures(args) {
    await prepareSource();
    runScript('scripts/fixtures.ts', args, { reportsForItself: true });
  },

  async lint() {
    await prepareSource();
    lint();
  },

  async vectors(files) {
    await prepareSource();
    // npm has moved to the package's root, and the files were named from where the user stood.
    const cwd = files.length > 0 ? process.env.INIT_CWD : undefined;
    runScript('scripts/vectors.ts', files, { cwd, reportsForItself: true });
  },

  async balance(args) {
    await prepareSource();
    runScript('scripts/balance.ts', args, { reportsForItself: true });
  },

  async db(args) {
    await prepareSource();
    runScript('scripts/db.ts', args, { reportsForItself: true });
  },
};

try {
  const [task, ...args] = process.argv.slice(2);
  // No check may ever reach a database that somebody uses.
  if (task !== 'dev') delete process.env.DATABASE_URL;
  await TASKS[task](args);
} catch (error) {
  if (!(error instanceof StepFailed)) throw error;
  if (error.message) console.error(error.message);
  process.exitCode = error.status;
}
